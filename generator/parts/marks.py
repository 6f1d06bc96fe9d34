"""What surrounds the pieces on a sheet: cut guides, the label and the check ruler."""

from collections.abc import Iterable

from ...templates.graphics.geometry import Box, Point
from ...templates.graphics.layers import Label, Line
from ...templates.graphics.pictures import BLACK
from ..job import Job
from ..layout.cards import card_places, grid_of
from ..layout.page import Group, Mark
from ..layout.paper import BAND, CARD_SIZES, MARGIN_MARK, Paper

GUIDE_WIDTH = 0.15
FAINT = "#8c8c8c"
RULER_LENGTH = 50
_CORNER_ARM = 2.0
_BAND_TYPE = 8.0


def cut_guides(front: Box) -> list[Mark]:
    """A faint line round a front, with dark angles at its corners.

    They lie just inside it, so every card keeps the same of them, and they never reach a neighbouring back.
    """
    inner = front.inset(GUIDE_WIDTH / 2)
    guides: list[Mark] = [Line((*inner.corners, inner.corners[0]), FAINT, GUIDE_WIDTH)]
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
    # Blank cards may come without a guide, and this is the only room for what a child must know.
    names = [say("sheet.blank")] if part == "blank-cards" else [say("game.title"), say(f"part.{part}")]
    words = [*names, say("sheet.number", number=sheet, total=sheets)]
    return " · ".join([*words, say("sheet.set", number=set_number)] if set_number else words)


def _band_places(paper: Paper, area: Box) -> tuple[Point, Point, float, int]:
    """Above and below the area or else at its sides, wherever there is more room: two origins, length and turn."""
    edge = paper.printable
    if area.y >= area.x:
        return (edge.x + 4, edge.y), (edge.x + 4, edge.bottom - BAND), edge.width - 8, 0
    return (edge.x, edge.bottom - 4), (edge.right - BAND, edge.bottom - 4), edge.height - 8, -90


def band_label(job: Job, label: str) -> Mark:
    """Alone beside a sheet's cards, in the band that an offset moves them away from, so that no drift reaches one."""
    places = card_places(job.paper, CARD_SIZES[job.card_size], job.sides)
    first, second, length, rotation = _band_places(job.paper, grid_of(places))
    words = Label(label, Box(0, 0, length, BAND + 0.1), 10, align="left")
    return Group((words,), *(second if job.offset[0 if rotation else 1] < 0 else first), rotation)


def bands(job: Job, area: Box, label: str, hint: str) -> list[Mark]:
    """The label and the ruler, outside the area."""
    first, second, length, rotation = _band_places(job.paper, area)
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
