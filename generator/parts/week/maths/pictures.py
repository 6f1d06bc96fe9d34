"""The maths pages' line art. Each picture is made at its final size, so that its type keeps its size."""

import math
from collections.abc import Collection, Sequence

from .....templates.faces.pieces import Faces
from .....templates.graphics.geometry import Box, Point, turned
from .....templates.graphics.layers import Inset, Label, Line, icon
from ....layout.flow import Block, stack
from ....layout.page import Mark
from ...worksheets import simple_faces
from ...worksheets.figures import Figure, arrow_lines, bold_outline, shown, side_by_side
from .ring import Walk

KEY_CARD = 15.0  # the least height at which a treasure card's numeral has 10 points
_SMALLEST_STONE = 6.6  # for two digits of 10 points


def figure(width: float, height: float, *marks: Mark) -> Figure:
    return Figure(width, Block(height, marks))


def left_aligned(figures: Sequence[Figure], gap: float = 3) -> Figure:
    return Figure(max(each.width for each in figures), stack((each.block for each in figures), gap))


def grid(figures: Sequence[Figure], room: float, gap: float = 10, row_gap: float = 3) -> Figure:
    """Columns of one width, as many as there is room for, in rows that are evenly filled."""
    width = max(each.width for each in figures)
    rows = math.ceil(len(figures) / max(1, (room + gap) // (width + gap)))
    across = math.ceil(len(figures) / rows)
    cells = [each._replace(width=width) for each in figures]
    lines = [side_by_side(cells[first : first + across], gap) for first in range(0, len(cells), across)]
    return left_aligned(lines, row_gap)


def numeral(text: object, size: float = 22) -> Figure:
    box = Box(0, 0, size * 0.24 * len(str(text)) + 1, size * 0.45)
    return figure(box.width, box.height, Label(str(text), box, size))


def blank(width: float = 15, height: float = 15) -> Figure:
    return figure(width, height, bold_outline(Box(0, 0, width, height), 1.5, 0.5))


def paws(count: int, size: float) -> Figure:
    marks = (icon("icon-paw", ((place + 0.5) * size, size / 2), size * 0.92, -90) for place in range(count))
    return figure(count * size, size, *marks)


def sign(name: str, size: float) -> Figure:
    return shown(simple_faces.icon(name), size)


def circle(centre: Point, radius: float, width: float = 0.5) -> Line:
    top = (centre[0], centre[1] - radius)
    return Line(tuple(turned(top, angle, centre) for angle in range(0, 371, 10)), width=width)


def empty_card(height: float) -> Figure:
    return blank(height * simple_faces.SIMPLE_CARD.width / simple_faces.SIMPLE_CARD.height, height)


def treasures(cards: Sequence[int], height: float, empty: int = 0) -> Figure:
    faces = [shown(simple_faces.treasure_card(bags), height) for bags in cards]
    return side_by_side([*faces, *[empty_card(height)] * empty], height / 20)


def unseen_card(height: float) -> Figure:
    card, mark = empty_card(height), numeral("?", height * 1.2)
    centred = mark.block.at((card.width - mark.width) / 2, (height - mark.height) / 2)
    return figure(card.width, height, *card.block.marks, centred)


def gauge(share: float, size: float = 7) -> Figure:
    """A disc that is filled from below. The outline ink has no fills, so this one is a close zigzag."""
    radius, points = size / 2, []
    for row in range(round(share * size / 0.2) + 1):
        y = size - row * 0.2
        half = math.sqrt(max(0, radius**2 - (y - radius) ** 2))
        points += [(radius - half, y), (radius + half, y)]
    return figure(size, size, circle((radius, radius), radius), Line(tuple(points), width=0.35))


def strokes(count: int, height: float = 8) -> Figure:
    """Tally marks in bundles of five."""
    step, lines = height / 4.5, []
    for number in range(count):
        bundle, place = divmod(number, 5)
        left = (bundle * 5.5 + 0.6) * step
        across = ((left - 0.6 * step, height * 0.8), (left + 3.6 * step, height * 0.2))
        upright = ((left + place * step, 0), (left + place * step, height))
        lines.append(Line(across if place == 4 else upright, width=height / 14))
    return figure(max((x for line in lines for x, _ in line.points), default=0) + step / 2, height, *lines)


def ink_blot(size: float) -> Figure:
    centre = (size / 2, size / 2)
    reach = (
        size * (0.39 + 0.07 * math.sin(math.radians(7 * a)) + 0.03 * math.cos(math.radians(3 * a)))
        for a in range(0, 365, 4)
    )
    edge = tuple(turned((size / 2, size / 2 - far), 4 * step, centre) for step, far in enumerate(reach))
    return figure(size, size, Line(edge, width=0.8), Label("?", Box.around(centre, size, size), size * 1.2))


def stone(faces: Faces, tile: int | None, size: float) -> Figure:
    """A tile as the ring shows it, or an empty one to fill in."""
    box = Box(0, 0, size, size)
    edge = circle(box.centre, size / 2)
    if tile == 0:
        return figure(size, size, edge, Inset(simple_faces.castle(faces), box.inset(size * 0.15)))
    return figure(size, size, edge, Label("" if tile is None else str(tile), box, max(10, size * 1.4)))


def steps_arrow(steps: int | None, size: float) -> Figure:
    """An arrow under the number of steps, or under a box for it."""
    length, level = size * 1.35, size * 0.88
    box = Box.around((length / 2 - 1, size * 0.36), size * 0.76, size * 0.76)
    above = bold_outline(box, 1.5, 0.5) if steps is None else Label(str(steps), box, max(10, size * 1.25))
    _, head = arrow_lines((length - size * 0.3, level), (length - 0.5, level))
    return figure(length, size, above, Line(((0, level), (length - 0.5, level)), width=head.width), head)


def trail(faces: Faces, tiles: Sequence[int | None], moves: Sequence[int | None], size: float) -> Figure:
    """Tiles with a move between each two."""
    parts = [stone(faces, tiles[0], size)]
    for steps, tile in zip(moves, tiles[1:], strict=True):
        arrow = steps_arrow(steps, size)
        raised = figure(arrow.width, size, arrow.block.at(0, -size * 0.1))
        parts += [raised, stone(faces, tile, size)]
    return side_by_side(parts, 1)


def solved_trail(faces: Faces, walks: Sequence[Walk]) -> Figure:
    return trail(faces, [walks[0].start, *(each.end for each in walks)], [each.steps for each in walks], 8.5)


def ring(faces: Faces, across: float, dog_on: int | None = None, hops: int = 0, marked: Collection[int] = ()) -> Figure:
    """Numbered tiles with room round them for hops. A long ring grows until its numbers can be read."""
    lap = faces.spec.rules.lap
    across = max(across, (lap / math.pi + 2.4) * _SMALLEST_STONE)
    size = max(_SMALLEST_STONE, min(across / 5.6, across / (lap / 2.4 + 2.4)))
    centre, radius = (across / 2, across / 2), across / 2 - size * 1.0

    def at(tile: float, out: float = 0) -> Point:
        return turned((across / 2, across / 2 - radius - out), tile * 360 / lap, centre)

    marks: list[Mark] = []
    for tile in range(lap):
        x, y = at(tile)
        marks.append(stone(faces, tile, size).block.at(x - size / 2, y - size / 2))
    marks += [circle(at(tile), size / 2, 1.3) for tile in marked]
    inner = -size / 2 - min(6.0, radius * 0.2)
    way_round = [at(lap * (0.07 + step / 100), inner) for step in range(12)]
    if dog_on is None:
        marks.append(Inset(simple_faces.dog(faces, 0), Box.around(centre, radius * 0.75, radius * 0.75)))
    else:
        tall = min(20, radius * 0.6)
        marks.append(Inset(simple_faces.dog(faces, 0), Box.around(at(dog_on, -size / 2 - tall * 0.6), tall, tall)))
        marks += [circle(at(dog_on), size / 2, 1.3)] if lap > 12 else []
        way_round = [turned(point, dog_on * 360 / lap + 135, centre) for point in way_round]
    marks += [Line(tuple(way_round), width=0.6), arrow_lines(way_round[-5], way_round[-1])[1]]
    for hop in range(dog_on or 0, (dog_on or 0) + hops):
        arc = (at(hop + step / 12, size * (0.55 + 0.4 * math.sin(math.pi * step / 12))) for step in range(13))
        marks.append(Line(tuple(arc), width=0.6))
    return figure(across, across, *marks)
