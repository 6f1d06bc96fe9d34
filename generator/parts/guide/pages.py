"""The guide's sections. It is usually one page, and one more where the printer is fed by hand."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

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
    framed,
    largest_that_fits,
    picture,
    reading_page,
    sentences,
    stack,
)
from ...layout.page import Document
from ...layout.paper import CARD_SIZES
from ...layout.text import Style
from ...options import CARD_PARTS, DUPLEX, TWO_SIDED
from ...pieces import pieces
from .. import hand_feeding
from ..effort import effort
from ..marks import RULER_LENGTH
from ..quick.cutouts import cutouts
from . import figures

_SIZES = (*BODY_SIZES, 10.5, 10, 9.5, 9)
_PART_ICONS = {
    "rules": "robin-happy",
    "box": "icon-scissors",
    "quick": "sock",
    "table-help": "icon-ask",
    "home": "icon-give",
    "worksheets": "robin-thinking",
    "week": "icon-blackboard",
    "calibration": "icon-printer",
    "drawing-sheet": "icon-drawing",
    "blank-cards": "icon-crayon",
}
_PARTS_IN_SETS = {*CARD_PARTS, "board", "box", "quick"}
_WAYS_TO_LIE = ("printed", "blank", "head", "foot")
_THUMBNAIL = 16.0
_CUTTING_FIGURE = 40.0  # its height


def guide_pages(job: Job, documents: Mapping[str, Sequence[Document]]) -> Document:
    say = job.messages.text

    def fitted(build: Callable[[_Guide], list[list[Block]]]) -> list[list[Block]]:
        return largest_that_fits(lambda setter: build(_Guide(job, documents, setter)), job.messages, job.paper, _SIZES)

    pages = fitted(lambda guide: [[*guide.printing(), *guide.afterwards()]])
    if len(pages) > 1:  # two pages have room for larger type
        pages = fitted(lambda guide: [page for page in (guide.printing(), guide.afterwards()) if page])
    if job.sides == "manual" and documents.keys() & CARD_PARTS:
        pages += fitted(lambda guide: [[guide.feeding()]])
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

    def printing(self) -> list[Block]:
        return [self.title(), *self.today(), self.files()]

    def afterwards(self) -> list[Block]:
        return [*self.making(), *self.checklist(), *self.remedies()]

    def title(self) -> Block:
        say = self.job.messages.text
        column = self.setter.narrowed(self.setter.width - 22)
        title = column.styled(f"{say('game.title')} · {say('guide.title')}", Style(20, True, color=GREEN, leading=1.15))
        has_edition = self.card_parts and self.job.sides in ("fold", "manual")
        keys = [f"edition_{self.job.sides}"] if has_edition else []
        keys += ["actual_size", "ruler"] if self.card_parts else ["actual_size"]
        words = stack([title, column.paragraph(sentences(*map(self.say, keys)))], 0.5)
        return beside([(0, picture("robin-happy", 19, 19)), (22, words)])

    def heading(self, key: str, icon: str) -> Block:
        return self.setter.heading(self.job.messages.text(f"guide.{key}_title"), icon)

    @property
    def is_whole_deck(self) -> bool:
        return "cards" in self.documents and not self.job.reprint

    def today(self) -> list[Block]:
        """The quick kit's small cards are no use to whoever asked for large ones."""
        job = self.job
        has_it = "quick" in self.documents
        if not has_it and not (self.is_whole_deck and CARD_SIZES[job.card_size] <= CARD_SIZES["poker"]):
            return []
        cut = cutouts(job.faces, job.paper)
        offer = self.say("today", sheets=self.sheets(cut.kit_sheets), minutes=effort([cut.work]).minutes)
        words = sentences(offer, self.say("today_here" if has_it else "today_elsewhere"))
        column = self.setter.narrowed(self.setter.width - _THUMBNAIL - 5)
        row = beside([(0, picture("sock", _THUMBNAIL - 3, 12)), (_THUMBNAIL + 1, column.paragraph(words))])
        return [framed(row, self.setter.width, 2)]

    def remedies(self) -> list[Block]:
        """Other editions of the cards, by the names under which they are offered."""
        job = self.job
        if not self.is_whole_deck or job.sides not in TWO_SIDED:
            return []
        places = card_places(job.paper, CARD_SIZES[job.card_size], "fold")
        sheets = self.sheets(math.ceil(len(job.piece_ids("cards")) / len(places)) * job.sets)
        texts = [self.say("remedy_fold", sheets=sheets)]
        texts += [self.say("remedy_manual")] if job.sides in DUPLEX else []
        texts += [self.say("remedy_saver")] if job.ink == "color" else []
        return [stack([self.heading("remedies", "icon-ask"), self.setter.points(texts, 0.6)], 1.3)]

    def feeding(self) -> Block:
        job, setter, part = self.job, self.setter, self.card_parts[0]
        fronts = next(document for document in self.documents[part] if document.role == hand_feeding.FRONTS)
        named = {document.role: hand_feeding.named(job, part, document.role) for document in self.documents[part]}
        files = {
            "test": named[hand_feeding.TEST_FRONTS],
            "test_backs": named[hand_feeding.TEST_BACKS],
            "fronts": named[hand_feeding.FRONTS],
            "backs_a": named[hand_feeding.BACKS_A],
            "backs_b": named[hand_feeding.BACKS_B],
        }
        blank_cards = [setter.paragraph(self.say("blank_cards_too"))] if len(self.card_parts) > 1 else []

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
                *blank_cards,
            ],
            3,
        )

    def files(self) -> Block:
        job = self.job
        rule = Block(0, (Line(((0, 0), (self.setter.width, 0)), TAN),))
        parts = sorted(described_parts(job), key=lambda part: part != "quick")
        rows = [block for part in parts for block in (self.file(part), rule)]
        is_untried = job.sides in DUPLEX and self.card_parts and not any(job.offset)
        trial = [self.setter.paragraph(self.say("drift")), rule] if is_untried else []
        notes = [self.setter.paragraph(self.say(note)) for note in self.notes(set(parts))]
        return stack([self.heading("print", "icon-printer"), *trial, *rows, *notes], 1)

    def notes(self, parts: set[str]) -> list[str]:
        """Each option is mentioned only if it changes one of these parts."""
        job, has_pieces = self.job, bool(parts & _PARTS_IN_SETS)
        notes = ["offset"] if any(job.offset) and {*CARD_PARTS, "calibration"} & self.documents.keys() else []
        notes += [f"ink_{job.ink}"] if job.ink != "color" and (has_pieces or "rules" in parts) else []
        notes += ["sets"] if job.sets > 1 and has_pieces else []
        return notes

    def file(self, part: str) -> Block:
        """By its title, since ready-made files have other names than those that a run writes."""
        job, say = self.job, self.job.messages.text
        column = self.setter.narrowed(self.setter.width - _THUMBNAIL - 3)
        if job.as_images(part):
            extent, how = file_name(job, part), [self.say(f"images_{job.format}")]
        else:
            documents = [job.as_printed(document) for document in self.documents[part]]
            is_by_hand = job.sides == "manual" and part in (*CARD_PARTS, "calibration")
            if is_by_hand and part in CARD_PARTS:
                documents = [document for document in documents if document.role == hand_feeding.FRONTS]
            extent = self.sheets(sum(document.sheets for document in documents))
            how = [self.say("sides_by_hand" if is_by_hand else f"sides_{documents[0].flip or 'one'}")]
            how += [self.say("see_last_page")] if is_by_hand and part in CARD_PARTS else []
            how += [self.say(f"paper_{self.stock(part)}"), *self.several(documents)]
        name = column.paragraph([Span(f"{say(f'part.{part}')} · {extent}", bold=True)])
        words = stack([name, column.paragraph(sentences(*how))], 0)
        return beside([(0, self.thumbnail(part, min(12, words.height))), (_THUMBNAIL + 3, words)])

    def several(self, documents: Sequence[Document]) -> list[tuple[Span, ...]]:
        if len(documents) == 1:
            return []
        messages = self.job.messages
        titles = messages.listed(messages.text("guide.quoted", title=document.title) for document in documents)
        return [self.say("several", files=len(documents), titles=titles)]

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
        key = "tools" if self.needs_glue else "scissors"
        tools = self.setter.paragraph(self.say(key, cuts=work.cuts, minutes=work.minutes))
        return [stack([self.heading("make", "icon-scissors"), tools, *blocks], 1.3)]

    @property
    def needs_glue(self) -> bool:
        job = self.job
        has_dogs = "board" in self.documents and any(piece.startswith("dog-") for piece in job.piece_ids("board"))
        has_folded_cards = job.sides == "fold" and bool(self.card_parts)
        return (has_dogs and not job.is_demo) or has_folded_cards or "box" in self.documents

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
