"""What surrounds the pieces on a sheet: cut guides, the label and the check ruler."""

from collections.abc import Iterable

from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Label, Line
from ...templates.graphics.pictures import BLACK
from ..job import Job
from ..layout.page import Group, Mark
from ..layout.paper import BAND, MARGIN_MARK, Paper

GUIDE_WIDTH = 0.15
RULER_LENGTH = 50
_CORNER_ARM = 2.0
_BAND_TYPE = 8.0


def corner_guides(front: Box) -> list[Mark]:
    """Angles just inside a front's corners. They outlast the first cut, and never reach a neighbouring back."""
    inner = front.inset(GUIDE_WIDTH / 2)
    guides: list[Mark] = []
    for x, y in inner.corners:
        across, down = (_CORNER_ARM if x == inner.x else -_CORNER_ARM), (_CORNER_ARM if y == inner.y else -_CORNER_ARM)
        guides.append(Line(((x + across, y), (x, y), (x, y + down)), BLACK, GUIDE_WIDTH))
    return guides


def margin_guides(paper: Paper, area: Box, xs: Iterable[float], ys: Iterable[float]) -> list[Mark]:
    """Ticks round the area that carry its cut lines on into the margins."""
    reach = Box.holding(
        (min(max(x, paper.printable.x), paper.printable.right), min(max(y, paper.printable.y), paper.printable.bottom))
        for x, y in area.inset(-MARGIN_MARK).corners
    )
    clear = area.inset(-0.3)
    ticks = [((x, a), (x, b)) for x in _distinct(xs) for a, b in ((reach.y, clear.y), (clear.bottom, reach.bottom))]
    ticks += [((a, y), (b, y)) for y in _distinct(ys) for a, b in ((reach.x, clear.x), (clear.right, reach.right))]
    return [Line(tick, BLACK, 0.2) for tick in ticks]


def _distinct(values: Iterable[float]) -> list[float]:
    return sorted({round(value, 3) for value in values})


def sheet_label(job: Job, part: str, sheet: int, sheets: int, set_number: int | None = None) -> str:
    say = job.messages.text
    words = [say("game.title"), say(f"part.{part}"), say("sheet.number", number=sheet, total=sheets)]
    return " · ".join([*words, say("sheet.set", number=set_number)] if set_number else words)


def bands(job: Job, area: Box, label: str, hint: str) -> list[Mark]:
    """The label and the ruler, above and below the area or else at its sides, wherever there is more room."""
    edge = job.paper.printable
    if area.y >= area.x:
        length, rotation = edge.width - 8, 0
        first, second = (edge.x + 4, edge.y), (edge.x + 4, edge.bottom - BAND)
    else:
        length, rotation = edge.height - 8, -90
        first, second = (edge.x, edge.bottom - 4), (edge.right - BAND, edge.bottom - 4)
    name = Label(label, Box(0, 0, length * 0.45, BAND), _BAND_TYPE, align="left")
    how = Label(hint, Box(length * 0.45, 0, length * 0.55, BAND), _BAND_TYPE, bold=False, align="right")
    check = job.messages.text("sheet.ruler", length=RULER_LENGTH)
    advice = Label(check, Box(RULER_LENGTH + 2, 0, length - RULER_LENGTH - 2, BAND), _BAND_TYPE, False, "left")
    return [Group((name, how), *first, rotation), Group((*ruler(RULER_LENGTH), advice), *second, rotation)]


def ruler(length: int) -> list[Mark]:
    foot = BAND - 0.6
    ticks = [(mm, 2.8 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1.0) for mm in range(length + 1)]
    return [
        Line(((0, foot), (length, foot)), BLACK, 0.2),
        *(Line(((mm, foot), (mm, foot - height)), BLACK, GUIDE_WIDTH) for mm, height in ticks),
    ]
