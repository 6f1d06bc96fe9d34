"""What an answer counts towards, alone or in a vote."""

from typing import NamedTuple

from ....templates.course.lessons import PRACTICE, Lesson
from ....templates.course.tasks import Task
from ...progress.store import MEMORY, Help, Learner, Progress


def topics_of(lesson: Lesson, task: Task, broken: str | None = None) -> list[str]:
    """An illegal move counts against the rule that it has `broken`. A move by heart takes memory and a rule."""
    if broken:
        return [broken]
    if task.is_recall:
        return [MEMORY]
    return [MEMORY, task.rule] if lesson.kind == "remember" else [task.rule]


def gives_itself_away(lesson: Lesson, task: Task, answer: str) -> bool:
    """Whether playing out this wrong answer leaves nothing to find.

    Robin explains a question by naming its answer, and any move by turning the hidden hands up.
    """
    verdicts = task.scenario.verdicts
    wrong_moves = [each for each, verdict in verdicts.items() if not verdict.right and not verdict.broken]
    return answer in wrong_moves and bool(task.scenario.question or lesson.hidden or len(wrong_moves) == 1)


class Recorder(NamedTuple):
    """Writes down one child's work on a lesson. `puzzle` tells one lesson of the practice from the next."""

    progress: Progress
    learner: Learner
    lesson: Lesson
    puzzle: str = ""

    def helped(self, number: int) -> None:
        self.progress.record_help(self.learner, self._task(number), Help(times=1))

    def gave_away(self, number: int) -> None:
        before = self._help(number)
        if not before.given_away and not before.found:
            self.progress.record_help(self.learner, self._task(number), Help(given_away=True))

    def answered(self, number: int, answer: str) -> None:
        task = self.lesson.tasks[number]
        verdict = task.scenario.verdicts[answer]
        was_shown = self._help(number).given_away
        for topic in topics_of(self.lesson, task, verdict.broken):
            self.progress.record_try(self.learner, topic, verdict.right, was_shown)
        self.progress.record_help(
            self.learner, self._task(number), Help(found=True) if verdict.right else Help(times=1)
        )

    def solved(self) -> Help:
        """Gives the stars. A child who has found every answer may then try again for all three."""
        tasks = [self._task(number) for number in range(len(self.lesson.tasks))]
        given = self.progress.help_today(self.learner, tasks)
        if self.lesson.id != PRACTICE:
            self.progress.record_stars(self.learner, self.lesson.id, given.stars, given.given_away)
        for task in tasks if given.times else ():
            self.progress.clear_slips(self.learner, task)
        return given

    def _help(self, number: int) -> Help:
        return self.progress.help_today(self.learner, [self._task(number)])

    def _task(self, number: int) -> str:
        return f"{self.puzzle or self.lesson.id} {number}"
