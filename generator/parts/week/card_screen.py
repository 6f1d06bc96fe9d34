"""The screen behind which a child's cards lie, since a hand of thin paper would show through.

It is folded and not cut: a forest to colour faces the others, and the rules face the child.
"""

from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Label, Line, placed
from ....templates.graphics.pictures import BLACK
from ...job import Job
from ...layout.flow import Setter, picture, stack
from ...layout.page import Group, Mark, Page
from ..worksheets import simple_faces
from ..worksheets.short_game.board import rules_in_brief
from .handwriting import line_after

_WING = 52.0
_MARGIN = 9.0
_FOLD = (3.0, 2.0)
_TYPE = 10


def card_screen(job: Job, footer: str) -> Page:
    """Laid out with the long side across, and turned onto the page."""
    sheet = Box(0, 0, job.paper.height, job.paper.width)
    half = Box(0, 0, sheet.width, sheet.height / 2)
    edge = sheet.inset(7)
    folds = [((edge.x, half.bottom), (edge.right, half.bottom))]
    folds += [((x, edge.y), (x, edge.bottom)) for x in (_WING, sheet.width - _WING)]
    marks: tuple[Mark, ...] = (
        Group(_outside(job, half), 0, half.height),
        Group(_inside(job, half, footer), half.width, half.height, 180),
        *(Line(fold, BLACK, 0.3, _FOLD) for fold in folds),
    )
    turned = Group(marks, job.paper.width, 0, 90)
    return Page(job.paper.width, job.paper.height, (turned,), bookmark=job.messages.text("week.screen.title"))


def _panels(half: Box) -> tuple[Box, Box, Box]:
    """What can be printed on the left wing, the middle and the right wing. The fold is at the top."""
    left = Box(_MARGIN, 5, _WING - _MARGIN - 3, half.height - 5 - _MARGIN)
    middle = Box(_WING + 4, left.y, half.width - 2 * _WING - 8, left.height)
    return left, middle, left.moved(half.width - _WING + 3 - left.x, 0)


def _outside(job: Job, half: Box) -> tuple[Mark, ...]:
    left, middle, right = _panels(half)
    name = line_after(job.messages.text("worksheets.name"), Setter(job.messages, 18, middle.width - 30))
    scene = Box(middle.x, middle.y + 18, middle.width, middle.height - 18)
    return (
        name.at(middle.x + 15, middle.y + 5),
        placed(job.faces.scene(0), scene),
        picture("robin", left.width, left.height).at(left.x, left.y + 12),
        picture("count", right.width, right.height).at(right.x, right.y + 12),
    )


def _inside(job: Job, half: Box, footer: str) -> tuple[Mark, ...]:
    messages = job.messages
    left, middle, right = _panels(half)
    wing = Setter(messages, _TYPE, left.width)
    steps = wing.steps(messages.spans(f"week.screen.{step}") for step in ("colour", "fold", "wings"))
    making = stack([wing.subheading(messages.text("week.screen.title")), steps], 2)
    hand = picture(simple_faces.icon("icon-keep"), wing.width, 22)
    using = stack([hand, wing.paragraph(messages.spans("week.screen.use"), "centre")], 2)
    rules = rules_in_brief(job.faces, Setter(messages, _TYPE + 1, middle.width))
    scale = min(1, (middle.height - 6) / rules.height)  # only a user's very long texts need it
    return (
        making.at(left.x, left.y),
        Group(rules.marks, middle.x, middle.y + (middle.height - 6 - rules.height * scale) / 2, scale=scale),
        using.at(right.x, right.y),
        Label(footer, Box(middle.x, middle.bottom - 5, middle.width, 5), _TYPE, bold=False),
    )
