"""The part `table-help`: one picture sheet for questions, mistakes and a younger child's head start."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ....engine import Rules
from ....templates.edition.spec import load_spec
from ....templates.faces import pictograms as pictured
from ....templates.faces.pictograms import ARROW, Pictograms, fanned, holding, sentence
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Panel, Placed, icon, placed
from ....templates.graphics.pictures import DARK, WHITE, Artwork
from ....templates.wording.messages import Span, number_range
from ...job import Job
from ...layout.batches import batched
from ...layout.flow import (
    GREEN,
    Block,
    Setter,
    beside,
    framed_row,
    largest_that_fits,
    picture,
    reading_page,
    sentences,
    stack,
)
from ...layout.page import Document
from ...layout.text import Style
from .head_start import HeadStart, head_start
from .questions import EXPECTED, answers

_SIZES = (12, 11.5, 11, 10.5, 10, 9.5, 9)
_GAP = 2.0
_PADDING = 2.0
_PICTURE = 14.0  # its height
_VERDICT = 10.0
_PAW = pictured.paws(1)
_MOST_COUNTED = 6  # paw prints or cards in a picture; more get a numeral


def table_help(job: Job) -> Document:
    say = job.messages.text
    asked = {name: answer for name, answer in answers(job.spec.rules).items() if answer == EXPECTED[name]}
    sections = largest_that_fits(
        lambda setter: [_Sheet(job.faces, setter, asked).sections()], job.messages, job.paper, _SIZES
    )
    footer = f"{say('game.title')} · {say('part.table-help')}"
    return Document("table-help", tuple(reading_page(page, job.paper, footer, footer) for page in sections))


@dataclass(frozen=True)
class _Sheet:
    faces: Faces
    setter: Setter
    asked: dict[str, bool]

    @property
    def rules(self) -> Rules:
        return self.faces.spec.rules

    def say(self, key: str, **values: object) -> tuple[Span, ...]:
        return self.faces.messages.spans(f"table_help.{key}", **values)

    def heading(self, key: str, emblem: str) -> Block:
        return self.setter.heading(self.faces.messages.text(f"table_help.{key}_title"), emblem)

    def column(self, across: int) -> Setter:
        """For the inside of one of that many panels in a row."""
        return self.setter.narrowed((self.setter.width + _GAP) / across - _GAP - 2 * _PADDING)

    def panels(self, cells: Sequence[Block], across: int) -> list[Block]:
        width = self.column(across).width + 2 * _PADDING
        return [framed_row(row, width, _PADDING, _GAP) for row in batched(cells, across)]

    def sections(self) -> list[Block]:
        title = self.setter.styled(self.faces.messages.text("part.table-help"), Style(22, True, "centre", GREEN, 1))
        return [title, *(stack(blocks, _GAP) for blocks in (self.questions(), self.mistakes(), self.head_starts()))]

    def questions(self) -> list[Block]:
        column, pictures = self.column(3), _question_pictures(self.faces)
        cells = []
        for name, may in self.asked.items():
            shown = Inset(pictures[name], Box(0, 0, column.width - _VERDICT - 2, _PICTURE))
            verdict = icon("icon-yes" if may else "icon-no", (column.width - _VERDICT / 2, _PICTURE / 2), _VERDICT)
            answer = sentences(self.say("yes" if may else "no"), self.say(f"reason.{name}"))
            words = column.paragraph([*self.say(f"question.{name}"), Span("\n"), *answer])
            cells.append(stack([Block(_PICTURE, (shown, verdict)), words], 1))
        return [self.heading("questions", "icon-ask"), *self.panels(cells, 3)]

    def mistakes(self) -> list[Block]:
        half = (self.setter.width - 4) / 2
        column = self.setter.narrowed(half - 14)
        emblems: dict[str, Artwork | Face] = {
            "take_back": Artwork("icon-undo"),
            "wrong_card": Artwork("icon-discard"),
            "forgot": Pictograms(self.faces).treasure,
            "wrong_tile": self.faces.dog_picture(0),
        }
        cells = [
            beside([(0, Block(12, (placed(emblem, Box(0, 0, 12, 12)),))), (14, column.paragraph(self.say(key)))], False)
            for key, emblem in emblems.items()
        ]
        rows = (beside([(0, left), (half + 4, right)], False) for left, right in (cells[:2], cells[2:]))
        return [self.heading("mistakes", "robin-thinking"), *rows]

    def head_starts(self) -> list[Block]:
        tables = range(self.rules.min_players, self.rules.max_players + 1)
        starts = [(start, list(same)) for start, same in groupby(tables, lambda each: head_start(self.rules, each))]
        cells = [self.head_start(start, players, self.column(len(starts))) for start, players in starts]
        origin = "own_measured" if self.rules == load_spec().rules else "own_scaled"
        note = self.setter.paragraph(sentences(self.say("own"), self.say(origin)))
        return [self.heading("head_start", "robin-happy"), *self.panels(cells, len(cells)), note]

    def head_start(self, start: HeadStart, players: list[int], column: Setter) -> Block:
        count = self.faces.messages.text
        texts = [self.say("players", players=number_range(players[0], players[-1]))]
        words = [pictured.dog(self.faces, 0)]
        if start.treasures:
            texts.append(self.say("start_treasures", cards=count("count.treasure_cards", count=start.treasures)))
            backs = [self.faces.treasure_back()] * min(start.treasures, _MOST_COUNTED)
            words += [fanned(backs)] if start.treasures <= _MOST_COUNTED else [_numeral(start.treasures), backs[0]]
        if start.steps:
            texts.append(self.say("start_steps", steps=count("count.steps", count=start.steps)))
            paws = [pictured.paws(start.steps)] if start.steps <= _MOST_COUNTED else [_numeral(start.steps), _PAW]
            words = [pictured.castle(self.faces), *paws, *words]
        shown = picture(sentence(*words), column.width, _PICTURE - 2)
        return stack([shown, column.paragraph(sentences(*texts), "centre")], 1)


def _numeral(number: int) -> Face:
    return pictured.word(26, Label(f"{number}×", Box(0, 0, 26, pictured.HEIGHT), 40))


def _question_pictures(faces: Faces) -> dict[str, Face]:
    """The first dog is the child who asks."""
    first, second = (faces.unnamed(faces.robber(faces.sample(robber))) for robber in faces.spec.rules.cast[:2])
    crest = pictured.word(28, *fanned([second]).layers, Placed(Artwork("crest"), Box(11, 0, 18, 21)))
    me, other, treasure = pictured.dog(faces, 0), pictured.dog(faces, 1), Pictograms(faces).treasure
    keep = pictured.icon("keep")
    tile = Box(0, 0, 62, pictured.HEIGHT)
    shared_tile = pictured.word(
        tile.width,
        Inset(faces.tile(1), tile),
        *(Panel(Box(x, 4, 19, 24), WHITE, DARK, 2.5, 0.6) for x in (11.5, 31.5)),
        *(placed(faces.dog_picture(seat), Box(x, 4, 19, 24).inset(1)) for seat, x in enumerate((11.5, 31.5))),
    )
    gold = faces.unnamed(faces.treasure(faces.spec.rules.treasure_deck()[-1]))
    looking = pictured.word(38, Inset(gold, treasure.box), Placed(Artwork("icon-look"), Box(16, 8, 22, 22)))
    return {
        "keep_crest": sentence(crest, ARROW, keep),
        "keep_twin": sentence(fanned([first]), ARROW, holding(faces, 0, fanned([second, first], 17))),
        "keep_gift": sentence(other, crest, ARROW, me),
        "give_any": sentence(me, fanned([first]), ARROW, other),
        "give_from_hand": sentence(keep, ARROW, other),
        "skip": sentence(me, fanned([first]), ARROW, pictured.icon("discard")),
        "share_tile": shared_tile,
        "pass_castle": sentence(_PAW, pictured.castle(faces), _PAW, me, treasure),
        "peek": sentence(me, looking),
    }
