"""Which lessons become pencil-and-paper puzzles, on which sheet, and what each of them asks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from ....engine import Event, Move
from ....engine.scenarios.scenario import Scenario, has_uncashed_gang
from ....templates.course.choices import COUNTED, Choice
from ....templates.course.lessons import Course, Lesson
from ....templates.course.tasks import Task
from ....templates.wording.messages import Messages

T = TypeVar("T")

PUZZLES_ON_A_SHEET = 3
# By the chapter that lends its title: the lessons that the sheet prints.
_SHEETS = {
    "keeping": ("new-robber", "coat-of-arms", "crest-gift", "first-gang"),
    "giving": ("count-steps", "twin-robbers", "right-gift"),
    "treasure": ("pass-castle", "walk-on", "gift-gang"),
    "winning": ("last-treasure", "enough-gold", "both-could-win"),
}
# These fill a sheet up where an edition leaves a gap.
_SPARES = ("longest-walk", "reach-castle", "careful-gift", "fresh-card", "who-has-it", "which-robber", "memory-gift")
_OWN = "own"
# Where the right one of a few choices stands, puzzle after puzzle. In the lessons' own order it is mostly the same.
_RIGHT_PLACES = (1, 0, 2, 0, 1)
_FEW_CHOICES = 3


@dataclass(frozen=True)
class Puzzle:
    number: int
    lesson: Lesson
    task: Task
    own: bool  # the spec's, not ours

    @property
    def scenario(self) -> Scenario:
        return self.task.scenario

    @cached_property
    def choices(self) -> dict[str, Choice]:
        """By letter. Of moves only those of the right kind, keeping or giving, unless no wrong one would be left."""
        choices, right = self.task.choices, self.task.right_choices
        if self.scenario.question is None:
            actions = {Move.parse(choice.answer).action for choice in right}
            alike = tuple(choice for choice in choices if Move.parse(choice.answer).action in actions)
            choices = alike if len(alike) > len(right) else choices
        if len(choices) <= _FEW_CHOICES and self.task.topic not in (*COUNTED, "tile"):
            shift = (choices.index(right[0]) - _RIGHT_PLACES[(self.number - 1) % len(_RIGHT_PLACES)]) % len(choices)
            choices = choices[shift:] + choices[:shift]
        return dict(zip(ascii_uppercase, choices, strict=False))

    @property
    def right_letters(self) -> list[str]:
        return [letter for letter, choice in self.choices.items() if self.scenario.verdicts[choice.answer].right]

    @property
    def moves(self) -> list[Move]:
        """All that the child has to play through in their head."""
        question = self.scenario.question
        if question is None:
            return [Move.parse(choice.answer) for choice in self.choices.values()]
        return [question.move] if question.move else []

    @property
    def outcomes(self) -> list[tuple[Event, ...]]:
        return [self.scenario.verdicts[choice.answer].events for choice in self.choices.values()]

    @property
    def is_about_winning(self) -> bool:
        return self.task.topic == "winner" or "win" in self.scenario.goals

    @property
    def is_about_a_gang(self) -> bool:
        verdicts = self.scenario.verdicts.values()
        return any(has_uncashed_gang(v.after) or any(event.kind == "gang" for event in v.events) for v in verdicts)

    @property
    def preamble(self) -> str:
        """What is told before the question. Our own intros are for a colour screen, and would give the answers away."""
        task, narrator = self.task, self.task.narrator
        rules = task.position.rules
        extra = [rule for rule, on in (("pro-move", rules.duplicate_moves), ("pro-refuse", rules.may_refuse)) if on]
        told = [narrator.messages.text("worksheets.extra_rule", rule=narrator.rule(rule)) for rule in extra]
        story = task.story if self.lesson.hidden or task.position.offer else ""
        return narrator.joined([task.intro if self.own else "", *told, story, self._move_told])

    @property
    def _move_told(self) -> str:
        question = self.scenario.question
        told = self.task.narrator.move(question.move, self.task.position.to_move) if question and question.move else ""
        return told if self.task.asked.startswith(told) else ""

    @property
    def question(self) -> str:
        task, text = self.task, self.task.narrator.messages.text
        if self.scenario.question or (self.own and "question" in task.texts):
            asked = [task.asked.removeprefix(self._move_told).strip()]
        else:
            first, *further = self.scenario.goals
            # A card on offer leaves nothing to ask "which" about.
            opening = f"lesson.goal.{first}" if task.position.offer else f"worksheets.ask.{first}"
            asked = [text(opening), *(text(f"lesson.goal.{goal}") for goal in further)]
        right = len(self.right_letters)
        return task.narrator.joined([*asked, text("worksheets.several", count=right) if right > 1 else ""])


class Sheet(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]


def sheets_of(course: Course, ours: Sequence[str], messages: Messages) -> list[Sheet]:
    """Our chosen lessons that hold in this edition, then all that are not among `ours`."""
    lessons = {lesson.id: lesson for lesson in course.lessons}
    chapter_of = {lesson.id: chapter.id for chapter in course.chapters for lesson in chapter.lessons}
    groups = [
        (chapter, [(lessons[name], lessons[name].tasks[0]) for name in names if name in lessons])
        for chapter, names in _SHEETS.items()
    ]
    own = [(lesson, task) for lesson in course.lessons if lesson.id not in ours for task in lesson.tasks]
    groups += [(_OWN, part) for part in even_parts(own, math.ceil(len(own) / PUZZLES_ON_A_SHEET))]
    spares = [name for name in _SPARES if name in lessons]
    sheets, numbers = [], count(1)
    for chapter, group in groups:
        title = f"chapters.{chapter}.title"
        while 0 < len(group) < PUZZLES_ON_A_SHEET and spares:
            spare = next((name for name in spares if chapter_of[name] == chapter), spares[0])
            spares.remove(spare)
            group.append((lessons[spare], lessons[spare].tasks[0]))
            title = title if chapter_of[spare] == chapter else "worksheets.mixed_title"
        puzzles = tuple(Puzzle(next(numbers), lesson, task, lesson.id not in ours) for lesson, task in group)
        sheets.append(Sheet(messages.text(title), puzzles))
    return list(_without_lone_puzzles([sheet for sheet in sheets if sheet.puzzles], messages))


def _without_lone_puzzles(sheets: list[Sheet], messages: Messages) -> Iterator[Sheet]:
    """A single puzzle is not worth a page for each child, so it joins a neighbour."""
    while sheets:
        sheet, *sheets = sheets
        while sheets and 1 in (len(sheet.puzzles), sum(len(later.puzzles) for later in sheets)):
            sheet = Sheet(messages.text("worksheets.mixed_title"), sheet.puzzles + sheets.pop(0).puzzles)
        yield sheet


def even_parts(items: Sequence[T], parts: int) -> list[list[T]]:
    starts = [math.ceil(len(items) * part / parts) for part in range(parts)]
    return [list(items[start:end]) for start, end in pairwise([*starts, len(items)])]
