"""The guide's pictures: where to cut, and how to put a stack back into the printer."""

from ....templates.faces.pieces import FOLD_DASH, Faces, card_face
from ....templates.graphics.card_shape import CARD, CARD_FRAME, CARD_RADIUS
from ....templates.graphics.geometry import Box, Point
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, icon
from ....templates.graphics.pictures import CREAM, DARK, WHITE
from ...job import Job
from ...layout.cards import card_places, grid_of, runs_across, strips
from ...layout.flow import Block, Setter, beside, numbered_disc, picture, stack
from ...layout.paper import CARD_SIZES
from ..marks import FAINT

_BACK = "#8cc265"
_CUT = "#c8202f"
_CUT_WIDTH = 3.0  # on the whole sheet, before it is shown small
_NUMBER = 38.0
_FEEDING_STEPS = ("first", "turn", "spin", "again")


def sheet_with_cuts(job: Job) -> Face:
    """A full sheet of this job, with its cuts and folds numbered in the order in which they are made."""
    sheet = job.paper.box
    places = card_places(job.paper, CARD_SIZES[job.card_size], job.sides)
    card, back = _plain_card(CREAM), _plain_card(_BACK)
    layers: list[Layer] = [Panel(sheet, WHITE, DARK, 0, 1.5)]
    layers += [Inset(card, place.front.upright, place.front.rotation) for place in places]
    if job.sides == "fold":
        layers += [Inset(back, place.back.upright, place.back.rotation) for place in places if place.back]
    cut_apart, in_rows = strips(places, job.sides), runs_across(places[0], job.sides)
    first, *others = map(grid_of, cut_apart)

    def along(at: float) -> tuple[Point, Point]:
        return ((0, at), (sheet.width, at)) if in_rows else ((at, 0), (at, sheet.height))

    def extent(box: Box) -> tuple[float, float]:
        return (box.y, box.bottom) if in_rows else (box.x, box.right)

    start, end = extent(first)
    if job.sides == "fold":
        middle = (start + end) / 2
        steps = [[along(extent(strip)[0]) for strip in others], [along(middle)]]
        steps.append([edge for place in cut_apart[0] for edge in _open_edges(place.front.box, in_rows)])
    else:
        rows = sorted({y for place in places for y in (place.cell.y, place.cell.bottom)})
        steps = [[along(start), *(along(extent(strip)[1]) for strip in (first, *others))]]
        steps.append([((start, y), (end, y)) for y in rows])
    for number, lines in enumerate(steps, 1):
        is_fold = job.sides == "fold" and number == 2
        dash = tuple(6 * length for length in FOLD_DASH) if is_fold else ()
        layers += [Line(line, DARK if is_fold else _CUT, _CUT_WIDTH, dash) for line in lines]
    for number, lines in enumerate(steps, 1):
        for (x0, y0), (x1, y1) in lines[len(lines) // 2 :][:1]:
            share = 0.5 if number == len(steps) else 0.85
            centre = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            layers += numbered_disc(number, Box.around(centre, _NUMBER, _NUMBER))
    return Face("sheet-with-cuts", "diagram", sheet.width, sheet.height, tuple(layers))


def _plain_card(color: str) -> Face:
    """The real pictures would hide the cuts."""
    return card_face("plain", "diagram", [Panel(CARD_FRAME.inset(3), color, DARK, CARD_RADIUS, 1.2)])


def _open_edges(front: Box, folded_below: bool) -> list[tuple[Point, Point]]:
    top_left, top_right, bottom_right, bottom_left = front.corners
    third = (top_right, bottom_right) if folded_below else (bottom_left, bottom_right)
    return [(top_left, top_right), third, (top_left, bottom_left)]


def line_to_follow(faces: Faces) -> Face:
    """Two neighbours from close by: the scissors go between their frames, not along one."""
    window = Box(0, 0, 32, 44)
    card = faces.unnamed(faces.robber(faces.sample(faces.stars()[0])))
    middle = window.width / 2
    layers: tuple[Layer, ...] = (
        Panel(window, WHITE),
        *(Inset(card, CARD.moved(x, -24)) for x in (middle - CARD.width, middle)),
        Line(((middle, 0), (middle, window.height)), FAINT, 0.4),
        icon("icon-scissors", (middle, 34), 17, -90),
        icon("icon-yes", (middle, 20), 6.4),
        *(icon("icon-no", (middle + side * 4.4, 7), 5.6) for side in (-1, 1)),
        Line((*window.corners, window.corners[0]), DARK, 0.6),
    )
    return Face("line-to-follow", "diagram", window.width, window.height, layers, window.corners)


def putting_back(setter: Setter) -> Block:
    column = setter.narrowed(setter.width / len(_FEEDING_STEPS) - 4)
    panels = [
        stack(
            [
                picture(f"feed-{step}", column.width, 27),
                column.paragraph(setter.messages.text(f"feeding.{step}"), "centre"),
            ]
        )
        for step in _FEEDING_STEPS
    ]
    return beside(((number * (column.width + 5), panel) for number, panel in enumerate(panels)), centred=False)


def folded_dog(faces: Faces, seat: int) -> Face:
    """A dog pawn as it stands: its front, and the tent seen from the side."""
    side = faces.dog_side(seat)
    tent = ((50, 40), (37, 40), (46, 1), (55, 40), (42, 38.3))
    view = Label(faces.messages.text("guide.side_view"), Box(26, 41, 38, 7), 18, bold=False)
    layers = (Inset(side, side.box), Panel(side.box, None, DARK, 0, 0.5), Line(tent, DARK, 0.9), view)
    return Face("folded-dog", "diagram", 64, 48, layers)
