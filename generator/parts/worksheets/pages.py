"""The pages that the children get: a name line and a few puzzles, drawn as large as the paper allows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ....engine.scenarios.scenario import LEARNER
from ....templates.faces.pieces import Faces, dog_picture
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Label, Line, Panel, Placed
from ....templates.graphics.pictures import DARK
from ....templates.wording.messages import Span
from ...layout.flow import Block, Setter, beside, numbered_disc, stack, text_area
from ...layout.page import Group
from ...layout.paper import Paper
from ...layout.text import Style
from .choices import choice_marks, least_size
from .illustration import Illustration
from .puzzles import Puzzle, Sheet, even_parts

_CARD_HEIGHTS = range(40, 15, -1)
_TITLE_SIZE = 22
_QUESTION_SIZE = 13
_BODY_SIZE = 12
_NAME_LINE = 80.0
_NAME_LABEL = 16.0
_HEADER_DOG = Box(0, 0, 16, 19)
_NUMBER_DISC = Box(0, 0, 8, 8)
_PADDING = 2.5
_GAP = 2.5
_BEFORE_CHOICES = 4.0


def puzzle_pages(sheet: Sheet, faces: Faces, paper: Paper) -> list[tuple[Sheet, Block]]:
    """One page, or more if the cards would come out too small on one."""
    area = text_area(paper)
    setter = Setter(faces.messages, _BODY_SIZE, area.width)
    header = _header(sheet, setter)
    frames = [_PuzzleBox(faces, puzzle, setter) for puzzle in sheet.puzzles]
    heights = _shared_out(area.height - header.height - _GAP * len(frames), frames)
    if heights is None and len(frames) > 1:
        halves = (Sheet(sheet.title, tuple(half)) for half in even_parts(sheet.puzzles, 2))
        return [page for half in halves for page in puzzle_pages(half, faces, paper)]
    heights = heights or [frames[0].height(_CARD_HEIGHTS[-1])]
    blocks = [frame.block(height) for frame, height in zip(frames, heights, strict=True)]
    return [(sheet, stack([header, *blocks], _GAP))]


def _shared_out(room: float, frames: Sequence["_PuzzleBox"]) -> list[float] | None:
    """Each puzzle's height, such that the smallest cards on the page are as large as they can be."""
    for card_height in _CARD_HEIGHTS:
        heights = [frame.height(card_height) for frame in frames]
        if sum(heights) <= room:
            return [height + (room - sum(heights)) / len(frames) for height in heights]
    return None


def _header(sheet: Sheet, setter: Setter) -> Block:
    messages, narrator = setter.messages, sheet.puzzles[0].task.narrator
    indent = _HEADER_DOG.width + 3
    title = setter.narrowed(setter.width - indent - _NAME_LINE - 3).styled(sheet.title, Style(_TITLE_SIZE, True))
    name = (
        Label(messages.text("worksheets.name"), Box(0, 3, _NAME_LABEL, 6), _BODY_SIZE, align="left"),
        Line(((_NAME_LABEL, 8), (_NAME_LINE, 8)), DARK, 0.3),
    )
    told = [messages.text("worksheets.how", dog=messages.dog_name(LEARNER))]
    if any(puzzle.is_about_a_gang for puzzle in sheet.puzzles):
        told.append(messages.text("worksheets.gang", gang=narrator.numbers["gang"]))
    if any(puzzle.is_about_winning for puzzle in sheet.puzzles):
        told.append(messages.text("worksheets.winning", **narrator.numbers))
    top = beside([(0, title), (setter.width - indent - _NAME_LINE, Block(9, name))])
    words = stack([top, setter.narrowed(setter.width - indent).paragraph(narrator.joined(told))], 0.8)
    return beside([(0, Block(_HEADER_DOG.height, (Placed(dog_picture(LEARNER), _HEADER_DOG),))), (indent, words)])


@dataclass(frozen=True)
class _PuzzleBox:
    """One puzzle: its number and question, the picture below them, and the choices at the right."""

    faces: Faces
    puzzle: Puzzle
    setter: Setter

    @property
    def scene_width(self) -> float:
        choices = least_size(self.puzzle)[0]
        return self.setter.width - 2 * _PADDING - (choices + _BEFORE_CHOICES if choices else 0)

    @cached_property
    def words(self) -> Block:
        indent = _NUMBER_DISC.width + 2
        setter = self.setter.narrowed(self.scene_width - indent)
        lines = [setter.paragraph(self.puzzle.preamble)] if self.puzzle.preamble else []
        lines.append(setter.styled(self.puzzle.question, Style(_QUESTION_SIZE, bold=True, leading=1.2)))
        disc = Block(_NUMBER_DISC.height, numbered_disc(self.puzzle.number, _NUMBER_DISC))
        # One line where that is enough, which leaves more room for the picture.
        both = self.puzzle.task.narrator.joined([self.puzzle.preamble, self.puzzle.question])
        spans = [Span(both.removesuffix(self.puzzle.question)), Span(self.puzzle.question, bold=True)]
        run_on = setter.styled(spans, Style(_QUESTION_SIZE, leading=1.2))
        words = run_on if run_on.height < disc.height else stack(lines, 0.5)
        return beside([(0, disc), (indent, words)], centred=words.height < disc.height)

    @cached_property
    def illustrations(self) -> dict[int, Block]:
        """By the cards' height. In place of one that is too wide stands the next smaller that is not."""
        illustrations: dict[int, Block] = {}
        for card_height in reversed(_CARD_HEIGHTS):
            width, block = Illustration(self.faces, self.puzzle, card_height, self.scene_width).figure()
            scale = self.scene_width / width
            shrunk = Block(block.height * scale, (Group(block.marks, scale=scale),))
            illustrations[card_height] = block if scale >= 1 else illustrations.get(card_height - 1, shrunk)
        return illustrations

    def height(self, card_height: int) -> float:
        left = self.words.height + _GAP + self.illustrations[card_height].height
        return max(left, least_size(self.puzzle)[1]) + 2 * _PADDING

    def block(self, height: float) -> Block:
        outer = Box(0, 0, self.setter.width, height)
        inner = outer.inset(_PADDING)
        illustration = self.illustrations[
            next((h for h in _CARD_HEIGHTS if self.height(h) <= height), _CARD_HEIGHTS[-1])
        ]
        top = inner.y + self.words.height + _GAP
        choices = least_size(self.puzzle)[0]
        marks = (
            Panel(outer, None, DARK, 3.5, 0.6),
            self.words.at(inner.x, inner.y),
            illustration.at(inner.x, (top + inner.bottom - illustration.height) / 2),
            *choice_marks(self.faces, self.puzzle, Box(inner.right - choices, inner.y, choices, inner.height)),
        )
        return Block(height, marks)
