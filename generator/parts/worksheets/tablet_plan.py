"""One page for the teacher: the lesson in which the class votes and plays each other on tablets."""

from ...job import Job
from ...layout.flow import Block, Setter, Words, stack
from .plan_page import Step, section, timetable

_MINUTES = {"sign_in": 5, "vote": 17, "play": 18, "talk": 5}
_BEFORE = ("devices", "open", "names", "try")
_TROUBLES = ("attention", "late", "gone", "forgot", "stray", "stopped")
# Their words come from the teacher's page and the home page, so that the plan cannot call them anything else.
_BUTTONS = (
    *("project", "walk_title", "tally", "solution", "next", "end", "seat"),
    *("needs", "mistakes", "report", "pause", "robot", "admit"),
)
_HOME_BUTTONS = ("class_start", "class_list")


def tablet_plan(job: Job, setter: Setter) -> list[Block]:
    messages, text = job.messages, job.messages.text
    buttons = {name: text(f"teacher.{name}") for name in _BUTTONS}
    buttons |= {name: text(f"home.{name}") for name in _HOME_BUTTONS}

    def say(key: str) -> Words:
        return messages.spans(f"worksheets.tablets.{key}", **buttons)

    parts = {
        "before": setter.points(map(say, _BEFORE), 0.5),
        "phases": timetable(setter, (Step(minutes, say(f"phase.{phase}")) for phase, minutes in _MINUTES.items())),
        "troubles": setter.points((say(f"if.{trouble}") for trouble in _TROUBLES), 0.5),
    }
    heading = setter.heading(text("worksheets.tablets.title", minutes=sum(_MINUTES.values())), "icon-point")
    return [
        stack([heading, setter.paragraph(say("instead"))]),
        *(section(setter, text(f"worksheets.tablets.{key}"), part) for key, part in parts.items()),
    ]
