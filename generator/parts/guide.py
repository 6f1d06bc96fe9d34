"""The part `guide`: one page on how to print, cut and fold the files that were actually chosen."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...templates.faces.pieces import fan
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Inset, Line
from ...templates.wording.messages import Span
from ..file_names import described_parts, file_name
from ..job import Job
from ..layout.cards import flip_edge
from ..layout.flow import BODY_SIZES, GREEN, TAN, Block, Setter, beside, largest_that_fits, picture, reading_page, stack
from ..layout.page import Document
from ..layout.paper import CARD_SIZES
from ..layout.text import Style
from ..options import TWO_SIDED
from ..pieces import pieces
from . import diagrams
from .marks import RULER_LENGTH

# The guide stays one page, so one for all seven parts may need smaller type.
_SIZES = (*BODY_SIZES, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_PART_ICONS = {
    "rules": "robin-happy",
    "box": "icon-scissors",
    "worksheets": "robin-thinking",
    "calibration": "icon-printer",
}
_THUMBNAIL = 19.0


def guide_page(job: Job, documents: Mapping[str, Document]) -> Document:
    say = job.messages.text
    pages = largest_that_fits(
        lambda setter: [_Guide(job, documents, setter).sections()], job.messages, job.paper, _SIZES
    )
    return Document(
        "guide", tuple(reading_page(page, job.paper, say("guide.footer"), say("part.guide")) for page in pages)
    )


@dataclass(frozen=True)
class _Guide:
    job: Job
    documents: Mapping[str, Document]
    setter: Setter

    def say(self, key: str) -> tuple[Span, ...]:
        job, messages = self.job, self.job.messages
        width, height = CARD_SIZES[job.card_size]
        return messages.spans(
            f"guide.{key}",
            paper=job.paper.name,
            ruler=RULER_LENGTH,
            x=messages.number(job.offset[0]),
            y=messages.number(job.offset[1]),
            width=messages.number(width),
            height=messages.number(height),
            thickness=messages.number(job.card_thickness),
            sets=job.sets,
        )

    def sections(self) -> list[Block]:
        return [self.title(), self.files(), *self.by_hand(), *self.making(), *self.checklist()]

    def title(self) -> Block:
        say = self.job.messages.text
        column = self.setter.narrowed(self.setter.width - 24)
        title = column.styled(f"{say('game.title')} · {say('guide.title')}", Style(22, True, color=GREEN, leading=1.15))
        return beside(
            [(0, picture("robin-happy", 21, 21)), (24, stack([title, column.paragraph(self.say("scale"))], 0.5))]
        )

    def heading(self, key: str, icon: str) -> Block:
        return self.setter.heading(self.job.messages.text(f"guide.{key}_title"), icon)

    def files(self) -> Block:
        rule = Block(0, (Line(((0, 0), (self.setter.width, 0)), TAN),))
        rows = [block for part in described_parts(self.job) for block in (self.file(part), rule)]
        notes = [self.say(f"ink_{self.job.ink}")] if self.job.ink != "color" else []
        notes += [self.say("sets")] if self.job.sets > 1 else []
        return stack([self.heading("print", "icon-printer"), *rows, *map(self.setter.paragraph, notes)], 1.3)

    def file(self, part: str) -> Block:
        job, say = self.job, self.job.messages.text
        column = self.setter.narrowed(self.setter.width - _THUMBNAIL - 3)
        if job.as_images(part):
            name, how = say(f"part.{part}"), self.say(f"images_{job.format}")
        else:
            document = job.as_printed(self.documents[part])
            name = f"{say(f'part.{part}')} · {say('count.sheets', count=document.sheets)}"
            sides = self.say(f"sides_{document.flip or 'one'}")
            how = (*sides, Span("" if sides[-1].text.endswith("。") else " "), *self.say(f"paper_{self.stock(part)}"))
        words = stack(
            [column.paragraph([Span(f"{name}   ", bold=True), Span(file_name(job, part))]), column.paragraph(how)], 0
        )
        return beside([(0, self.thumbnail(part, min(12, words.height))), (_THUMBNAIL + 3, words)])

    def stock(self, part: str) -> str:
        if part == "cards":
            return {"fold": "fold", "fronts": "fronts"}.get(self.job.sides, "cards")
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

    def by_hand(self) -> list[Block]:
        job = self.job
        if job.sides not in TWO_SIDED or not {"cards", "calibration"} & self.documents.keys():
            return []
        texts = [self.say(f"by_hand_{flip_edge(job.sides)}"), self.say("offset" if any(job.offset) else "drift")]
        return [stack([self.heading("two_sided", "icon-arrow"), self.setter.points(texts)])]

    def making(self) -> list[Block]:
        job, keys = self.job, []
        board = job.piece_ids("board") if "board" in self.documents else []
        dogs = [piece for piece in board if piece.startswith("dog-")]
        if "cards" in self.documents:
            keys.append("make_fold" if job.sides == "fold" else "make_cards")
        keys += ["make_tiles"] if len(dogs) < len(board) else []
        keys += ["make_dogs"] if dogs else []
        keys += ["make_box"] if "box" in self.documents else []
        if not keys:
            return []
        texts = [self.say(key) for key in keys]
        if dogs:
            figure = picture(diagrams.folded_dog(job.faces, 0), 38, 29)
            body = self.setter.illustrated(figure, 38, lambda setter: setter.points(texts))
        else:
            body = self.setter.points(texts)
        return [stack([self.heading("make", "icon-scissors"), body])]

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
