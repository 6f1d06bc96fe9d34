"""Which lessons a child's map shows: first the short path, and after the game that ends it, all."""

from ....templates.course.lessons import Course
from ...progress.store import Learner, Progress


def takes_short_path(course: Course, progress: Progress, learner: Learner) -> bool:
    """As they have chosen. Until then, no star that they have earned is hidden."""
    if chosen := progress.chosen_path(learner):
        return chosen == "short"
    beyond = set(course.titles) - {lesson.id for lesson in course.short_path}
    return beyond.isdisjoint(progress.stars(learner))


def open_the_rest(course: Course, progress: Progress, learner: Learner) -> None:
    """After a whole game, for a child who had come to the end of the short path and has chosen none."""
    stars = progress.stars(learner)
    if not progress.chosen_path(learner) and all(lesson.id in stars for lesson in course.short_path):
        progress.choose_path(learner, is_short=False)
