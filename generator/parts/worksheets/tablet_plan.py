"""One page for the teacher: the lesson in which the class votes and plays each other on tablets."""

from ....templates.wording.messages import Span
from ...job import Job
from ...layout.flow import Block, Setter, stack
from .lesson_plan import command, timetable

_MINUTES = {"sign_in": 5, "vote": 17, "play": 18, "talk": 5}
_TROUBLES = ("attention", "late", "gone", "forgot", "stray", "stopped")
# Their words come from the teacher's page, so that the plan cannot call them anything else.
_BUTTONS = (
    *("project", "walk_title", "tally", "solution", "next", "end", "seat"),
    *("needs", "mistakes", "report", "pause", "robot", "admit"),
)


def tablet_plan(job: Job, setter: Setter) -> list[Block]:
    messages, text = job.messages, job.messages.text
    buttons = {name: text(f"teacher.{name}") for name in _BUTTONS}

    def say(key: str) -> tuple[Span, ...]:
        return messages.spans(f"worksheets.tablets.{key}", **buttons)

    parts = {
        "before": setter.points(
            [say("devices"), [*say("start"), command(job, "rh-tutor --classroom")], say("try")], 0.5
        ),
        "phases": timetable(setter, ((minutes, say(f"phase.{phase}")) for phase, minutes in _MINUTES.items())),
        "troubles": setter.points((say(f"if.{trouble}") for trouble in _TROUBLES), 0.5),
    }
    heading = setter.heading(text("worksheets.tablets.title", minutes=sum(_MINUTES.values())), "icon-point")
    return [
        heading,
        *(stack([setter.subheading(text(f"worksheets.tablets.{key}")), part], 1) for key, part in parts.items()),
    ]
