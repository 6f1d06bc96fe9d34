"""The guide's sections. It is one page, or two where the printer is fed by hand."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ....templates.faces.pieces import fan
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Line
from ....templates.wording.messages import Span
from ...file_names import described_parts, file_name
from ...job import Job
from ...layout.board import blackboard_scale
from ...layout.cards import card_places
from ...layout.flow import (
    BODY_SIZES,
    GREEN,
    TAN,
    Block,
    Setter,
    beside,
    largest_that_fits,
    picture,
    reading_page,
    sentences,
    stack,
)
from ...layout.page import Document
from ...layout.paper import CARD_SIZES
from ...layout.text import Style
from ...options import CARD_PARTS, DUPLEX, USUAL_PARTS
from ...pieces import pieces
from .. import hand_feeding
from ..effort import effort
from ..marks import RULER_LENGTH
from . import figures

# A guide for all the parts needs smaller type.
_SIZES = (*BODY_SIZES, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_PART_ICONS = {
    "rules": "robin-happy",
    "box": "icon-scissors",
    "worksheets": "robin-thinking",
    "calibration": "icon-printer",
    "drawing-sheet": "icon-drawing",
    "blank-cards": "icon-crayon",
}
_WAYS_TO_LIE = ("printed", "blank", "head", "foot")
_THUMBNAIL = 16.0
_CUTTING_FIGURE = 40.0  # its height


def guide_pages(job: Job, documents: Mapping[str, Sequence[Document]]) -> Document:
    say = job.messages.text
    pages = largest_that_fits(lambda setter: _Guide(job, documents, setter).pages(), job.messages, job.paper, _SIZES)
    bookmarks = [say("part.guide"), *[None] * (len(pages) - 1)]
    footer = say("guide.footer")
    return Document(
        "guide", tuple(reading_page(page, job.paper, footer, mark) for page, mark in zip(pages, bookmarks, strict=True))
    )


@dataclass(frozen=True)
class _Guide:
    job: Job
    documents: Mapping[str, Sequence[Document]]
    setter: Setter

    def say(self, key: str, **more: object) -> tuple[Span, ...]:
        job, messages = self.job, self.job.messages
        width, height = CARD_SIZES[job.card_size]
        values = {
            "paper": job.paper.name,
            "ruler": RULER_LENGTH,
            "x": messages.number(job.offset[0]),
            "y": messages.number(job.offset[1]),
            "width": messages.number(width),
            "height": messages.number(height),
            "thickness": messages.number(job.finished_card_thickness),
            "sets": job.sets,
        }
        return messages.spans(f"guide.{key}", **values, **more)

    def sheets(self, count: int) -> str:
        return self.job.messages.text("count.sheets", count=count)

    @property
    def card_parts(self) -> list[str]:
        return [part for part in CARD_PARTS if part in self.documents]

    @property
    def is_fed_by_hand(self) -> bool:
        return self.job.sides == "manual" and bool(self.card_parts)

    def pages(self) -> list[list[Block]]:
        opening = [self.title(), *self.other_editions()]
        rest = [self.files(), *self.making(), *self.checklist()]
        return [[*opening, self.feeding()], rest] if self.is_fed_by_hand else [[*opening, *rest]]

    def title(self) -> Block:
        say = self.job.messages.text
        column = self.setter.narrowed(self.setter.width - 22)
        title = column.styled(f"{say('game.title')} · {say('guide.title')}", Style(20, True, color=GREEN, leading=1.15))
        edition = [self.say(f"edition_{self.job.sides}")] if self.job.sides in ("fold", "manual") else []
        words = stack([title, column.paragraph(sentences(*edition, self.say("scale")))], 0.5)
        return beside([(0, picture("robin-happy", 19, 19)), (22, words)])

    def heading(self, key: str, icon: str) -> Block:
        return self.setter.heading(self.job.messages.text(f"guide.{key}_title"), icon)

    def other_editions(self) -> list[Block]:
        """Each by the name of a guide that comes ready-made, for a reader who has only the PDFs."""
        job = replace(self.job, parts=USUAL_PARTS, card_thickness=None)
        if "cards" not in self.documents or job.reprint:
            return []
        texts = []
        if job.sides != "fold":
            fold = replace(job, sides="fold", offset=(0, 0))
            places = card_places(job.paper, CARD_SIZES[job.card_size], fold.sides)
            sheets = self.sheets(math.ceil(len(job.piece_ids("cards")) / len(places)) * job.sets)
            texts.append(self.say("safe", sheets=sheets, file=file_name(fold, "guide")))
        if job.sides in DUPLEX:
            texts.append(self.say("no_duplex", file=file_name(replace(job, sides="manual"), "guide")))
        if job.sides in DUPLEX and job.ink == "color":
            texts.append(self.say("cheap", file=file_name(replace(job, ink="saver"), "guide")))
        if texts and job.spec.file:
            texts.append(self.say("make_it"))
        return [stack([self.heading("choose", "icon-ask"), self.setter.points(texts, 0.6)], 1.3)] if texts else []

    def feeding(self) -> Block:
        job, setter, part = self.job, self.setter, self.card_parts[0]
        fronts = next(document for document in self.documents[part] if document.role == hand_feeding.FRONTS)
        files = {
            name: file_name(job, part, role)
            for name, role in {
                "test": hand_feeding.TEST_FRONTS,
                "test_backs": hand_feeding.TEST_BACKS,
                "fronts": hand_feeding.FRONTS,
                "backs_a": hand_feeding.BACKS_A,
                "backs_b": hand_feeding.BACKS_B,
            }.items()
        }

        def step(number: int, key: str, *answers: str) -> list[Block]:
            words = setter.step(
                number, job.messages.spans(f"feeding.step.{key}", **files, sheets=self.sheets(fronts.sheets))
            )
            column = setter.narrowed((setter.width - 8) / 2)
            boxes = [column.tick_box(answer) for answer in answers]
            rows = [
                beside([(8, one), (8 + column.width, other)], False)
                for one, other in zip(boxes[::2], boxes[1::2], strict=True)
            ]
            return [words, *rows]

        return stack(
            [
                self.heading("feeding", "icon-printer"),
                *step(1, "cross"),
                *step(2, "back_in", *(job.messages.text(f"feeding.tick.{key}") for key in _WAYS_TO_LIE)),
                figures.putting_back(setter),
                *step(3, "letter", "A", "B"),
                *step(4, "fronts"),
                *step(5, "backs"),
            ],
            1.8,
        )

    def files(self) -> Block:
        job = self.job
        rule = Block(0, (Line(((0, 0), (self.setter.width, 0)), TAN),))
        rows = [block for part in described_parts(job) for block in (self.file(part), rule)]
        is_untried = job.sides in DUPLEX and self.card_parts and not any(job.offset)
        trial = [self.setter.paragraph(self.say("drift")), rule] if is_untried else []
        notes = ["offset"] if any(job.offset) and {*CARD_PARTS, "calibration"} & self.documents.keys() else []
        notes += [f"ink_{job.ink}"] if job.ink != "color" else []
        notes += ["sets"] if job.sets > 1 else []
        paragraphs = [self.setter.paragraph(self.say(note)) for note in notes]
        return stack([self.heading("print", "icon-printer"), *trial, *rows, *paragraphs], 1)

    def file(self, part: str) -> Block:
        job, title = self.job, self.job.messages.text(f"part.{part}")
        column = self.setter.narrowed(self.setter.width - _THUMBNAIL - 3)
        if job.as_images(part):
            name, how = file_name(job, part), self.say(f"images_{job.format}")
        else:
            document = job.as_printed(max(self.documents[part], key=lambda document: document.cuts))
            title = f"{title} · {self.sheets(document.sheets)}"
            is_on_page_one = document.role and part == self.card_parts[0]
            name = job.messages.text("guide.on_page_one") if is_on_page_one else file_name(job, part, document.role)
            is_by_hand = job.sides == "manual" and part in (*CARD_PARTS, "calibration")
            sides = self.say("sides_by_hand" if is_by_hand else f"sides_{document.flip or 'one'}")
            how = tuple(sentences(sides, self.say(f"paper_{self.stock(part)}")))
        words = stack([column.paragraph([Span(f"{title}   ", bold=True), Span(name)]), column.paragraph(how)], 0)
        return beside([(0, self.thumbnail(part, min(12, words.height))), (_THUMBNAIL + 3, words)])

    def stock(self, part: str) -> str:
        if part in CARD_PARTS:
            return {"fold": "fold", "fronts": "fronts"}.get(self.job.sides, "cards" if part == "cards" else "card")
        return {"board": "card", "box": "card", "calibration": "thin"}.get(part, "plain")

    def thumbnail(self, part: str, height: float) -> Block:
        faces, box = self.job.faces, Box(0, 0, _THUMBNAIL, height)
        if part == "cards":
            return Block(height, tuple(fan([faces.robber_back(), faces.robber(faces.sample(faces.stars()[0]))], box)))
        return (
            Block(height, (Inset(faces.tile(0), box),))
            if part == "board"
            else picture(_PART_ICONS[part], box.width, height)
        )

    def making(self) -> list[Block]:
        blocks = [*self.making_cards(), *self.making_the_rest()]
        if not blocks:
            return []
        work = effort([document for part in (*CARD_PARTS, "board", "box") for document in self.documents.get(part, ())])
        tools = self.setter.paragraph(self.say("tools", cuts=work.cuts, minutes=work.minutes))
        return [stack([self.heading("make", "icon-scissors"), tools, *blocks], 1.3)]

    def making_cards(self) -> list[Block]:
        if not self.card_parts:
            return []
        job, height = self.job, _CUTTING_FIGURE * self.setter.size / BODY_SIZES[-1]
        width = height * 0.76
        shown = (figures.sheet_with_cuts(job), figures.line_to_follow(job.faces))
        figure = beside((number * (width + 1), picture(face, width, height)) for number, face in enumerate(shown))
        keys = ("fold_strips", "fold_glue", "fold_cut") if job.sides == "fold" else ("cut_strips", "cut_across")

        def words(setter: Setter) -> Block:
            return stack([setter.paragraph(self.say("cut_line")), setter.steps(map(self.say, keys), 1)], 1.3)

        return [self.setter.illustrated(figure, 2 * width + 1, words)]

    def making_the_rest(self) -> list[Block]:
        job = self.job
        texts = [self.say("blank_cards")] if "blank-cards" in self.documents else []
        board = job.piece_ids("board") if "board" in self.documents else []
        dogs = [piece for piece in board if piece.startswith("dog-")]
        if job.is_demo:
            ring = job.faces.ring
            across = round(2 * ring.outer_radius * blackboard_scale(job.paper, ring.tile_width) / 10)
            texts += [self.say("make_blackboard", across=across)] if board else []
        else:
            texts += [self.say("make_tiles")] if len(dogs) < len(board) else []
            texts += [self.say("make_dogs")] if dogs else []
        if "box" in self.documents:
            texts += [self.say("make_tray"), self.say("pack_demo" if job.is_demo else "pack")]
        if dogs and not job.is_demo:
            figure = picture(figures.folded_dog(job.faces, 0), 30, 21)
            return [self.setter.illustrated(figure, 30, lambda setter: setter.points(texts, 0.6))]
        return [self.setter.points(texts, 0.6)] if texts else []

    def checklist(self) -> list[Block]:
        job = self.job
        ids = [piece for part in ("cards", "board") if part in described_parts(job) for piece in job.piece_ids(part)]
        kinds = ["castle" if piece.front.id == "castle" else piece.front.kind for piece in pieces(job.faces, ids)]
        counted = {
            "robber": "robber_cards",
            "treasure": "treasure_cards",
            "aid": "aids",
            "castle": "castles",
            "tile": "forest_tiles",
            "dog": "dogs",
        }
        lines = [
            job.messages.text(f"count.{key}", count=kinds.count(kind)) for kind, key in counted.items() if kind in kinds
        ]
        if not lines:
            return []
        column = self.setter.narrowed(self.setter.width / 3)
        rows = [
            beside(
                ((n * column.width, column.tick_box(line)) for n, line in enumerate(lines[first : first + 3])), False
            )
            for first in range(0, len(lines), 3)
        ]
        return [stack([self.heading("check" if job.sets == 1 else "check_sets", "icon-yes"), *rows])]
