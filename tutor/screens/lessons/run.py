"""One learner's way through one lesson: tries, hints and stars, without any widget."""

from typing import Literal

from ....engine.scenarios.scenario import Verdict
from ....pages.scene import Bookmark
from ....templates.course.lessons import Lesson
from ....templates.course.tasks import Task
from ...progress.store import Help

Phase = Literal["watch", "ask", "wrong", "right"]
NUDGE, RULE, SOLUTION = 1, 2, 3
_SLIPS_KEPT = 20  # they go into the bookmark


class LessonRun:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.number = 0
        self.hint = 0  # the rung reached in this task
        self.answer: str | None = None
        self.phase: Phase = "watch" if self.task.scenario.watch else "ask"
        self.slips: list[str] = []  # the wrong answers to this task
        self.help = Help()  # all that it took, once it is solved

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self.number]

    @property
    def verdict(self) -> Verdict | None:
        return None if self.answer is None else self.task.scenario.verdicts[self.answer]

    @property
    def solved(self) -> bool:
        return self.phase == "right" and self.number == len(self.lesson.tasks) - 1

    def ask(self) -> None:
        """Go to the question, for the first time or for another try."""
        self.phase, self.answer = "ask", None

    def try_answer(self, answer: str) -> Verdict:
        """An illegal move changes nothing on the table, so the question stays open."""
        verdict = self.task.scenario.verdicts[answer]
        self.answer = answer
        self.phase = "right" if verdict.right else "ask" if verdict.broken else "wrong"
        self.slips = [] if verdict.right else [*self.slips[-_SLIPS_KEPT:], answer]
        return verdict

    def take_hint(self) -> None:
        self.answer = None
        self.hint = min(self.hint + 1, SOLUTION)

    def next_task(self) -> None:
        self.number += 1
        self.hint = 0
        self.ask()

    def bookmark(self) -> Bookmark:
        return {
            "number": self.number,
            "hint": self.hint,
            "answer": self.answer,
            "phase": self.phase,
            "help": self.help.times,
            "was_shown": self.help.given_away,
            "slips": self.slips,
        }

    def resume(self, bookmark: Bookmark) -> None:
        """A lesson that has been rewritten since, so that the answer no longer fits, starts again."""
        number, answer, tasks = bookmark["number"], bookmark["answer"], self.lesson.tasks
        if number < len(tasks) and answer in (None, *tasks[number].scenario.verdicts):
            self.number, self.answer, self.phase = number, answer, bookmark["phase"]
            self.hint, self.help = bookmark["hint"], Help(bookmark["help"], bookmark["was_shown"])
            self.slips = [slip for slip in bookmark["slips"] if slip in self.task.scenario.verdicts]
