"""What an answer counts towards."""

from ....templates.course.lessons import Lesson
from ....templates.course.tasks import Task
from ...progress.store import MEMORY
from ..session import Session


def topics_of(lesson: Lesson, task: Task, broken: str | None = None) -> list[str]:
    """An illegal move counts against the rule that it has `broken`. A move by heart takes memory and a rule."""
    if broken:
        return [broken]
    if task.is_recall:
        return [MEMORY]
    return [MEMORY, task.rule] if lesson.kind == "remember" else [task.rule]


def record_answer(session: Session, lesson: Lesson, task: Task, answer: str, was_shown: bool = False) -> None:
    verdict = task.scenario.verdicts[answer]
    for topic in topics_of(lesson, task, verdict.broken):
        session.progress.record_try(session.learner, topic, verdict.right, was_shown)
