"""Where a child is in the app, for the teacher's page."""

from ...screens.app import App
from ...screens.lessons.practice import PracticeScreen
from ...screens.lessons.recording import topics_of
from ...screens.lessons.run import SOLUTION, LessonRun
from ...screens.lessons.screen import LessonScreen
from ...screens.play.screen import PlayScreen
from ...screens.play.table import MatchScreen
from ..together.roll import SLIPS_UNTIL_STUCK, Activity, Whereabouts


def whereabouts_in(app: App) -> Whereabouts:
    match app.screen:
        case LessonScreen(run=run):
            return _in_lesson("lesson", run)
        case PracticeScreen(puzzle=puzzle):
            return _in_lesson("practice", puzzle.run)
        case PlayScreen(screen=MatchScreen(broken=broken)) if len(broken) >= SLIPS_UNTIL_STUCK:
            return Whereabouts("play", topic=broken[-1], is_struggling=True)
        case PlayScreen():
            return Whereabouts("play")
    return Whereabouts("door" if app.is_at_door else "map")


def _in_lesson(activity: Activity, run: LessonRun) -> Whereabouts:
    if run.phase == "right":
        return Whereabouts(activity, run.lesson.title)
    broken = run.task.scenario.verdicts[run.slips[-1]].broken if run.slips else None
    is_struggling = len(run.slips) >= SLIPS_UNTIL_STUCK or run.hint == SOLUTION
    return Whereabouts(activity, run.lesson.title, topics_of(run.lesson, run.task, broken)[0], is_struggling)
