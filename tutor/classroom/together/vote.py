"""One question that the whole class answers, and the order in which the teacher comes to them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ....pages.scene import Scene
from ....templates.course.lessons import Course, Lesson
from ....templates.course.tasks import Task

# While the moves that a question is about are `announced` or `shown`, it can be answered too.
VotePhase = Literal["announced", "shown", "ask", "tally", "played"]


@dataclass(frozen=True, eq=False)
class Vote:
    lesson: Lesson
    number: int  # of its task
    phase: VotePhase
    answers: Mapping[str, str] = field(default_factory=dict)  # by person
    played: tuple[str, ...] = ()  # the answers that the teacher has played out, in that order
    beat: int = 0  # differs after each of the teacher's taps
    drawn: dict[object, Scene] = field(default_factory=dict)  # once for all tablets that look alike
    hands: Mapping[str, int] = field(default_factory=dict)  # by answer, as far as the teacher has counted them

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number]

    @property
    def is_open(self) -> bool:
        return self.phase not in ("tally", "played")

    @property
    def may_reopen(self) -> bool:
        return self.phase == "tally" and not self.played

    @property
    def tally(self) -> Counter[str]:
        return Counter(self.answers.values()) + Counter(self.hands)


def following(course: Course, last: tuple[str, int] | None) -> tuple[Lesson, int] | None:
    """The lesson's next task, or else the next lesson of the short path. `last` is a lesson's id and a task."""
    ids = list(course.titles)
    if last is None or last[0] not in ids:
        return next(((lesson, 0) for lesson in course.short_path), None)
    lesson, number = course.lesson(last[0]), last[1] + 1
    if number < len(lesson.tasks):
        return lesson, number
    return next(((later, 0) for later in course.short_path if ids.index(later.id) > ids.index(lesson.id)), None)


def opening(course: Course, last: tuple[str, int] | None) -> tuple[Lesson, int] | None:
    """Where a new walk begins: after the last one, or at the start again."""
    return following(course, last) or following(course, None)
