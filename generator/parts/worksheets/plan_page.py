"""The page that every lesson's plan has: the goal, what to prepare, the steps, and help for different children."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ....engine import Rules
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Line
from ...job import Job
from ...layout.flow import (
    BODY_SIZES,
    Block,
    Setter,
    Words,
    beside,
    largest_that_fits,
    picture,
    room_left,
    sentences,
    stack,
    text_area,
)
from ...layout.text import Style
from ..effort import minutes_to_prepare
from .groups import CLASS_SIZES, group_sizes

_SIZES = (*BODY_SIZES[2:], 10.5, 10)  # 12 points at most, so that the days look alike
_TIME_COLUMN = 18.0
_LOWEST_SKETCH = 20.0


class Work(NamedTuple):
    """What the teacher does before a lesson."""

    copies_for_a_child: int = 0
    copies_for_a_group: int = 0
    cuts_for_a_group: int = 0

    def minutes(self, children: int, rules: Rules) -> int:
        groups = len(group_sizes(children, rules))
        copies = children * self.copies_for_a_child + groups * self.copies_for_a_group
        return minutes_to_prepare(copies, groups * self.cuts_for_a_group)

    def span(self, rules: Rules) -> tuple[int, int]:
        return self.minutes(CLASS_SIZES[0], rules), self.minutes(CLASS_SIZES[-1], rules)


class Step(NamedTuple):
    minutes: int
    words: Words


class Plan(NamedTuple):
    title: str
    icon: str
    goal: Words
    prepare: Sequence[Words]
    minutes_to_prepare: tuple[int, int]  # for the smallest class and the largest
    steps: Sequence[Step]
    slower: Words
    quicker: Words
    sketch: Face | None = None  # shown if the page has room


def plan_pages(job: Job, plan: Plan) -> list[list[Block]]:
    first, *further = on_a_page(job, lambda setter: _sections(plan, setter))
    height = min(plan.sketch.height, room_left(first, job.paper)) if plan.sketch else 0
    if plan.sketch and height >= _LOWEST_SKETCH:
        first.insert(1, picture(plan.sketch, text_area(job.paper).width, height))
    return [first, *further]


def on_a_page(job: Job, sections: Callable[[Setter], list[Block]]) -> list[list[Block]]:
    """On one page if type of 10 points allows it."""
    return largest_that_fits(lambda setter: [sections(setter)], job.messages, job.paper, _SIZES)


def section(setter: Setter, title: str, *blocks: Block) -> Block:
    rule = Block(0.3, (Line(((0, 0), (setter.width, 0)), width=0.3),))
    return stack([stack([setter.subheading(title), rule], 0.3), *blocks], 1.2)


def timetable(setter: Setter, steps: Iterable[Step]) -> Block:
    """Each step beside its minutes."""
    rows = []
    for minutes, words in steps:
        time = setter.messages.text("worksheets.plan.minutes", minutes=minutes)
        length = setter.narrowed(_TIME_COLUMN).styled(time, Style(setter.size, True, leading=setter.leading))
        doing = setter.narrowed(setter.width - _TIME_COLUMN - 1).paragraph(words)
        rows.append(beside([(0, length), (_TIME_COLUMN + 1, doing)], centred=False))
    return stack(rows, 1.5)


def _sections(plan: Plan, setter: Setter) -> list[Block]:
    messages = setter.messages

    def say(key: str, **values: object) -> Words:
        return messages.spans(f"worksheets.page.{key}", **values)

    def titled(key: str, *blocks: Block) -> Block:
        return section(setter, messages.text(f"worksheets.page.{key}"), *blocks)

    least, most = plan.minutes_to_prepare
    time = say("time", minutes=most)
    if least != most:
        time = say("time_by_size", least=least, few=CLASS_SIZES[0], most=most, many=CLASS_SIZES[-1])
    differently = [sentences(say("slower"), plan.slower), sentences(say("quicker"), plan.quicker)]
    return [
        stack([setter.heading(plan.title, plan.icon), setter.paragraph(sentences(say("goal"), plan.goal))]),
        titled("prepare", stack((_to_tick(setter, item) for item in plan.prepare), 0.8), setter.paragraph(time)),
        titled("steps", timetable(setter, plan.steps)),
        titled("help", setter.points(differently, 0.8)),
    ]


def _to_tick(setter: Setter, words: Words) -> Block:
    corners = Box.around((0, 0), 3.2, 3.2).corners
    return setter.item([Line((*corners, *corners[:2]), width=0.3)], words, 6)
