"""A pupil's page together with its answers, and how the page is laid out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .....engine import Rules
from .....templates.edition.narration import Narrator
from .....templates.graphics.geometry import Box
from .....templates.graphics.layers import Line
from .....templates.wording.messages import Span
from ....job import Job
from ....layout.flow import Block, Setter, Words, beside, stack, text_area
from ....layout.text import Style
from ...worksheets.figures import Figure, bold_outline, centred_in, disc
from .pictures import paws, pencil

TOPICS = ("gold", "ring", "tally", "chance")
LEVELS = (1, 2, 3)
_SIZES = (16, 15, 14, 13, 12)
_TITLE = Style(20, bold=True, leading=1.15)
_NAME_WIDTH = 72.0
_DISC, _INDENT = 8.0, 11.0
_GAP = 4.0
_LEAST_TO_WRITE, _ENOUGH_TO_WRITE, _MOST_TO_WRITE = 18.0, 32.0, 70.0


class Task(NamedTuple):
    question: Words
    picture: Figure | None
    answer: Words
    solution: Figure | None = None
    is_written: bool = False  # has a box for the child's own words or drawing
    speaker: Figure | None = None  # beside the question


class Explanation(NamedTuple):
    """As a child might give it."""

    task: int  # its number on the page
    words: Words


class Sheet(NamedTuple):
    topic: str
    level: int
    intro: Words
    tasks: Sequence[Task]
    explanation: Explanation
    emblem: Figure | None = None  # beside the intro
    legend: Figure | None = None  # above it

    @property
    def number(self) -> int:
        return page_number(self.topic, self.level)


@dataclass(frozen=True)
class Author:
    """What every topic's pages are made from."""

    job: Job

    @property
    def rules(self) -> Rules:
        return self.job.spec.rules

    @property
    def width(self) -> float:
        return text_area(self.job.paper).width

    @property
    def key_width(self) -> float:
        """For a picture in the key."""
        return self.width - 8

    def say(self, key: str, /, **values: object) -> Words:
        numbers = Narrator(self.job.spec, self.job.messages).numbers
        return self.job.messages.spans(f"maths.{key}", **{**numbers, **values})

    def text(self, key: str, /, **values: object) -> str:
        return "".join(span.text for span in self.say(key, **values))

    def counted(self, things: str, count: int) -> str:
        return self.job.messages.text(f"count.{things}", count=count)

    def listed(self, items: Sequence[object]) -> str:
        return self.job.messages.listed(map(str, items))

    def words(self, text: Words | str, width: float, size: float = 12) -> Figure:
        return Figure(width, Setter(self.job.messages, size, width).paragraph(text))

    def either(self, items: Sequence[object]) -> str:
        """As in "1, 2 or 3"."""
        *others, last = items
        return self.text("either", first=self.listed(others), last=last) if others else str(last)


def line_by_line(texts: Iterable[Words]) -> Words:
    return [span for text in texts for span in (Span("\n"), *text)][1:]


def page_number(topic: str, level: int) -> int:
    return TOPICS.index(topic) * len(LEVELS) + level


def sheet_sections(sheet: Sheet, author: Author) -> list[Block]:
    """In the largest type that leaves room to write. The boxes for that share what is left."""
    boxes = sum(task.is_written for task in sheet.tasks)
    for size in _SIZES:
        setter = Setter(author.job.messages, size, author.width)
        top = [_header(sheet, author, setter), *_intro(sheet, setter)]
        tasks = [_task(number, task, setter) for number, task in enumerate(sheet.tasks, 1)]
        spare = text_area(author.job.paper).height - stack([*top, *tasks], _GAP).height
        if spare >= boxes * _ENOUGH_TO_WRITE:
            break
    box = _box_to_write_in(author.width, min(_MOST_TO_WRITE, max(_LEAST_TO_WRITE, spare / max(1, boxes))))
    filled = zip(sheet.tasks, tasks, strict=True)
    return [*top, *(stack([block, box], 0) if task.is_written else block for task, block in filled)]


def _header(sheet: Sheet, author: Author, setter: Setter) -> Block:
    level, name_at = paws(sheet.level, 8), setter.width - _NAME_WIDTH
    title = setter.narrowed(name_at - level.width - 6).styled(author.text(f"{sheet.topic}.title"), _TITLE)
    name = Setter(setter.messages, 12, _NAME_WIDTH).paragraph(setter.messages.text("worksheets.name"))
    line = Line(((0, 11), (_NAME_WIDTH, 11)), width=0.4)
    to_sign = Block(11, (name.at(0, 11 - name.height), line))
    return beside([(0, level.block), (level.width + 3, title), (name_at, to_sign)])


def _intro(sheet: Sheet, setter: Setter) -> list[Block]:
    smaller = Setter(setter.messages, max(12, setter.size - 1), setter.width)
    legend = [sheet.legend.block] if sheet.legend else []
    return [*legend, _illustrated(sheet.intro, sheet.emblem, smaller)] if sheet.intro else legend


def _illustrated(words: Words, picture: Figure | None, setter: Setter) -> Block:
    if not picture:
        return setter.paragraph(words)
    return setter.illustrated(picture.block, picture.width, lambda column: column.paragraph(words))


def _task(number: int, task: Task, setter: Setter) -> Block:
    question = _illustrated(task.question, task.speaker, setter.narrowed(setter.width - _INDENT))
    asked = beside([(0, disc(number, _DISC).block), (_INDENT, question)])
    return stack([asked, centred_in(setter.width, task.picture)], 2.5) if task.picture else asked


def _box_to_write_in(width: float, height: float) -> Block:
    box = Box(0, 2, width, height - 2)
    return Block(height, (bold_outline(box, 3, 0.4), *pencil((3, 12), 10)))
