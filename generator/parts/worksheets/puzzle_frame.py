"""One puzzle in its frame: the question, the picture below it, and the answers at the foot."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....engine import Card
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ...layout.flow import Block, Setter, beside, stack
from ...layout.page import Mark
from ...layout.text import Style
from .choices import choice_rows
from .figures import Figure, bold_outline, centred_in, disc, lettering, shown, side_by_side
from .illustration import Illustration
from .puzzles import Puzzle
from .simple_faces import chest, icon, robber_card

CARD_HEIGHTS = range(28, 50, 2)
_QUESTION = Style(15, bold=True, leading=1.2)
_QUESTION_MARK = Style(28, bold=True, align="centre", leading=1)
_NUMBER_DISC = 10.0
_SIGN_HEIGHT = 13.0
_PADDING = 3.0
_GAP = 2.5
_SIGNS = {
    "icon-keep": ("collect", "gang", "cards", "held"),
    "icon-paw": ("walk", "walk-far", "steps", "tile"),
    "icon-winner": ("win", "winner"),
}


class FrameRows(NamedTuple):
    """What stands in a frame, from the top down."""

    question: Block
    picture: list[Block]
    answers: list[Block]

    @property
    def height(self) -> float:
        return stack([self.question, *self.picture, *self.answers], _GAP).height + 2 * _PADDING

    def framed(self, width: float, spare: float = 0) -> Block:
        """The height to spare goes round the rows of the picture."""
        height, air = self.height + spare, spare / (len(self.picture) + 1)
        marks: list[Mark] = [bold_outline(Box(0, 0, width, height), 4, 0.6), self.question.at(_PADDING, _PADDING)]
        top = _PADDING + self.question.height + _GAP + air
        marks.append(stack(self.picture, _GAP + air).at(_PADDING, top))
        answers = stack(self.answers, _GAP)
        return Block(height, (*marks, answers.at(_PADDING, height - _PADDING - answers.height)))


@dataclass(frozen=True)
class PuzzleFrame:
    faces: Faces
    puzzle: Puzzle
    setter: Setter

    @property
    def room(self) -> float:
        return self.setter.width - 2 * _PADDING

    @cached_property
    def smallest(self) -> FrameRows:
        return self._rows(Illustration(self.faces, self.puzzle, CARD_HEIGHTS[0], self.room))

    def enlarged(self, card_height: float, alone: bool) -> FrameRows | None:
        """Puzzles that share a page keep their moves in one row, so that they read alike."""
        illustration = Illustration(self.faces, self.puzzle, card_height, self.room, may_turn_down=alone)
        return None if illustration.is_too_large else self._rows(illustration)

    def continued(self, height: float) -> list[FrameRows]:
        """In frames of at most this height, each under the puzzle's number. Only a user's can need more than one."""
        whole, number = self.smallest, disc(self.puzzle.number, _NUMBER_DISC).block
        parts = [FrameRows(whole.question, [], [])]
        for place, row in enumerate([*whole.picture, *whole.answers]):
            if parts[-1].height + _GAP + row.height > height:
                parts.append(FrameRows(number, [], []))
            (parts[-1].picture if place < len(whole.picture) else parts[-1].answers).append(row)
        return parts

    def _rows(self, illustration: Illustration) -> FrameRows:
        answers = choice_rows(self.faces, self.puzzle, illustration.card_height, self.room)
        picture = [centred_in(self.room, row) for row in illustration.rows]
        return FrameRows(self._question, picture, [centred_in(self.room, row) for row in answers])

    @cached_property
    def _question(self) -> Block:
        indent, asked = _NUMBER_DISC + 3, self._sign()
        setter = self.setter.narrowed(self.room - indent - (asked.width + _GAP if asked else 0))
        lines = [setter.paragraph(self.puzzle.preamble)] if self.puzzle.preamble else []
        words = stack([*lines, setter.styled(self.puzzle.question, _QUESTION)], 0.3)
        columns = [(0, disc(self.puzzle.number, _NUMBER_DISC).block), (indent, words)]
        at_the_right = [(self.room - asked.width, asked.block)] if asked else []
        return beside([*columns, *at_the_right], centred=words.height < 2 * _NUMBER_DISC)

    def _sign(self) -> Figure | None:
        """What is asked for, for a child who cannot read the question."""
        topic, question = self.puzzle.task.topic, self.puzzle.scenario.question
        if question and question.robber:
            picture = shown(robber_card(self.faces, Card(question.robber)), CARD_HEIGHTS[0])
        elif topic in ("treasure", "earner"):
            picture = shown(chest(), _SIGN_HEIGHT)
        elif name := next((name for name, topics in _SIGNS.items() if topic in topics), None):
            picture = shown(icon(name), _SIGN_HEIGHT)
        else:
            return None
        return side_by_side([picture, lettering("?", self.faces.messages.code, _QUESTION_MARK)], 1)
