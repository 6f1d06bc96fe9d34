"""Where cards go on a sheet. Pure geometry."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ...templates.graphics.geometry import Box, Point
from ..options import LARGEST_OFFSET
from .page import Slot
from .paper import UNPRINTABLE, Paper

_MOST_IN_A_ROW = 8
_WHITE_MARGIN = 0.05  # of a card's width, up to the outside of its frame


class CardPlace(NamedTuple):
    cell: Box  # what is cut out: the card, or for `fold` its front and back together
    front: Slot
    back: Slot | None  # on the same page for `fold`, else on the next


def flip_edge(sides: str) -> str:
    return "short" if sides == "duplex-short" else "long"


def behind(point: Point, paper: Paper, flip: str, offset: Point = (0, 0)) -> Point:
    """The point of the back page, as that is viewed, which lies behind a point of the front page."""
    x, y = (paper.width - point[0], point[1]) if flip == "long" else (point[0], paper.height - point[1])
    return x + offset[0], y + offset[1]


def card_places(paper: Paper, card: tuple[float, float], sides: str, offset: Point = (0, 0)) -> list[CardPlace]:
    """The places of one full sheet, without gaps, so that neighbours share their cuts."""
    width, height = card
    # A small card has a narrow white margin, and its back must stay printable at the largest offset.
    margin = UNPRINTABLE + LARGEST_OFFSET - _WHITE_MARGIN * width
    cells, rotation = _grid(paper, 2 * width if sides == "fold" else width, height, margin)
    return [_place(Slot(cell, rotation), paper, sides, offset) for cell in cells]


def grid_of(places: Sequence[CardPlace]) -> Box:
    return Box.holding(corner for place in places for corner in place.cell.corners)


def runs_across(place: CardPlace, sides: str) -> bool:
    """Whether its strip is a row: a strip follows the fold, which turns with the cards."""
    return sides == "fold" and bool(place.front.rotation)


def strips(places: Sequence[CardPlace], sides: str) -> list[list[CardPlace]]:
    """What the first cuts make of a sheet: its columns, or for `fold` the cards that share a fold."""
    found: dict[float, list[CardPlace]] = {}
    for place in places:
        found.setdefault(place.cell.y if runs_across(place, sides) else place.cell.x, []).append(place)
    return list(found.values())


def cuts(places: Sequence[CardPlace], sides: str) -> int:
    """Along the strips, then across them. A folded strip needs one cut more, along its open edge."""
    lengths = [len(strip) for strip in strips(places, sides)]
    along = 2 * len(lengths) - 1 if sides == "fold" else len(lengths) + 1
    return along + sum(length + 1 for length in lengths)


def _grid(paper: Paper, width: float, height: float, margin: float) -> tuple[list[Box], int]:
    """The centred grid with the most cells; upright unless turning them gains one."""
    counts = range(1, _MOST_IN_A_ROW + 1)
    grids = [
        (columns, rows, across, down, rotation)
        for across, down, rotation in ((width, height, 0), (height, width, 90))
        for columns, rows in product(counts, counts)
        if paper.holds(columns * across, rows * down, margin)
    ]
    columns, rows, across, down, rotation = max(grids, key=lambda grid: grid[0] * grid[1])
    area = Box.around(paper.box.centre, columns * across, rows * down)
    cells = [Box(area.x + c * across, area.y + r * down, across, down) for r in range(rows) for c in range(columns)]
    return cells, rotation


def _place(cell: Slot, paper: Paper, sides: str, offset: Point) -> CardPlace:
    if sides == "fronts":
        return CardPlace(cell.box, cell, None)
    if sides == "fold":
        half, height = cell.upright.width / 2, cell.upright.height
        front, back = (
            Slot(Box.holding(map(cell.on_page, Box(x, 0, half, height).corners)), cell.rotation) for x in (0, half)
        )
        return CardPlace(cell.box, front, back)
    flip = flip_edge(sides)
    box = Box.around(behind(cell.box.centre, paper, flip, offset), cell.box.width, cell.box.height)
    # The card's top edge must be the same edge on both sides.
    rotation = (-cell.rotation if flip == "long" else 180 - cell.rotation) % 360
    return CardPlace(cell.box, cell, Slot(box, rotation))
