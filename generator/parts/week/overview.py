"""The week's first page: its five days, its files, and what else it takes."""

from collections.abc import Sequence

from ....templates.wording.messages import Span, number_range
from ...job import Job
from ...layout.flow import Block, Setter, Words, beside, picture, stack
from ...layout.page import Document
from ...layout.text import Style
from ..worksheets.binder import Pages
from ..worksheets.groups import CLASS_SIZES
from ..worksheets.lesson_plan import LESSON_MINUTES
from ..worksheets.plan_page import Plan, section

_SIGN = 13.0
_FACTS = 46.0
_ROBIN = 30.0


def overview(job: Job, days: Sequence[tuple[Plan, Pages]], files: Sequence[Document], setter: Setter) -> list[Block]:
    """`files` are the others, beside the plans."""
    messages, text = job.messages, job.messages.text

    def say(key: str) -> Words:
        values = {"few": CLASS_SIZES[0], "many": CLASS_SIZES[-1], "minutes": LESSON_MINUTES}
        return messages.spans(f"week.overview.{key}", **values)

    def opening(column: Setter) -> Block:
        title = column.styled(f"{text('game.title')} · {text('part.week')}", Style(26, bold=True, leading=1.15))
        return stack([title, column.paragraph(say("about"))], 2)

    listed = [
        messages.spans("week.overview.file", title=file.title, use=text(f"week.use.{file.role.partition('-')[2]}"))
        for file in files
    ]
    return [
        setter.illustrated(picture("robin", _ROBIN, _ROBIN * 1.4), _ROBIN, opening),
        section(setter, text("week.overview.days"), stack((_day(*day, setter) for day in days), 2.5)),
        section(setter, text("week.overview.files"), setter.paragraph(say("files_about")), setter.points(listed, 0.5)),
        section(setter, text("week.overview.needs"), setter.points(map(say, ("things", "printing", "keeping")), 0.5)),
        setter.styled(say("estimates"), Style(10, leading=setter.leading)),
    ]


def _day(plan: Plan, pages: Pages, setter: Setter) -> Block:
    messages = setter.messages
    words = setter.narrowed(setter.width - _SIGN - _FACTS - 7)
    about = stack([words.paragraph([Span(plan.title, bold=True)]), words.paragraph(plan.goal)], 0)
    minutes = number_range(*plan.minutes_to_prepare)
    facts = messages.spans("week.overview.facts", pages=pages.numbers(messages), minutes=minutes)
    columns = [
        (0, picture(plan.icon, _SIGN, _SIGN)),
        (_SIGN + 3, about),
        (
            setter.width - _FACTS,
            setter.narrowed(_FACTS).styled(facts, Style(10, align="right", leading=setter.leading)),
        ),
    ]
    return beside(columns)
