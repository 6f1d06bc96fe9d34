"""The maths pages' line art. Each picture is made at its final size, so that its type keeps its size."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from .....templates.faces.pieces import Faces
from .....templates.graphics.geometry import Box, Point, turned
from .....templates.graphics.layers import Inset, Label, Line, icon
from ....layout.batches import batched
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
    lines = [side_by_side(row, gap) for row in batched(cells, across)]
    return left_aligned(lines, row_gap)


def numeral(text: object, size: float = 22) -> Figure:
    box = Box(0, 0, size * 0.24 * len(str(text)) + 1, size * 0.45)
    return figure(box.width, box.height, Label(str(text), box, size))


def blank(width: float = 15, height: float = 15) -> Figure:
    return figure(width, height, bold_outline(Box(0, 0, width, height), 1.5, 0.5))


def in_frame(inside: Figure, padding: float = 1.8) -> Figure:
    """What belongs together, in a line that is strong enough for a copier."""
    box = Box(0, 0, inside.width + 2 * padding, inside.height + 2 * padding)
    return figure(box.width, box.height, bold_outline(box, 3, 0.35), inside.block.at(padding, padding))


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


def places_for_treasures(places: int, cards: int, room: float) -> Figure:
    """Two columns of frames, each round that many empty cards."""
    height = min(27, (room / 2 - 7) / cards / 0.765)
    place = in_frame(treasures((), height, cards))
    return grid([place] * places, 2 * place.width + 6.1, 6)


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


def pencil(tip: Point, length: float) -> list[Line]:
    """Pointing down to the left."""
    half, neck = length / 9, length / 3.5
    outline = ((0, 0), (neck, -half), (length, -half), (length, half), (neck, half), (0, 0))
    parts = (outline, (outline[1], outline[4]))
    return [Line(tuple(turned((tip[0] + x, tip[1] + y), -45, tip) for x, y in part), width=0.4) for part in parts]


def footprints(steps: int) -> Figure:
    """A move: its number above as many paws."""
    box, across = Box(0, 0, 19, 19), max(3, math.ceil(steps / 2))
    size, prints = 17 / across, []
    rows = [count for count in (min(steps, across), steps - across) if count > 0]
    for row, count in enumerate(rows):
        level = 13 + (row - (len(rows) - 1) / 2) * size * 0.85
        prints.append(paws(count, size * 0.85).block.at((box.width - count * size * 0.85) / 2, level - size * 0.425))
    return figure(
        box.width, box.height, bold_outline(box, 2, 0.4), Label(str(steps), Box(0, 0.6, 19, 7.6), 18), *prints
    )


def ink_blot(size: float) -> Figure:
    box, edge = Box(0, 0, size, size), []
    for degrees in range(0, 365, 4):
        angle = math.radians(degrees)
        reach = size * (0.39 + 0.07 * math.sin(7 * angle) + 0.03 * math.cos(3 * angle))
        edge.append(turned((size / 2, size / 2 - reach), degrees, box.centre))
    return figure(size, size, Line(tuple(edge), width=0.8), Label("?", box, size * 1.2))


def stone(faces: Faces, tile: int | None, size: float) -> Figure:
    """A tile as the ring shows it, or an empty one to fill in."""
    box = Box(0, 0, size, size)
    edge = circle(box.centre, size / 2)
    if tile == 0:
        return figure(size, size, edge, Inset(simple_faces.castle(faces), box.inset(size * 0.15)))
    return figure(size, size, edge, Label("" if tile is None else str(tile), box, max(10, size * 1.4)))


def steps_arrow(steps: int | None, size: float) -> Figure:
    """An arrow between tiles of this size, under the number of steps or a box for it."""
    length, side = size * 1.3, size * (0.75 if steps is None else 0.55)
    box, level = Box(length * 0.45 - size * 0.375, 0, size * 0.75, side), side + size * 0.08
    above = bold_outline(box, 1.5, 0.5) if steps is None else Label(str(steps), box, max(10, size * 1.2))
    _, head = arrow_lines((length - size * 0.3, level), (length - 0.5, level))
    return figure(length, level, above, Line(((0, level), (length - 0.5, level)), width=head.width), head)


def trail(faces: Faces, tiles: Sequence[int | None], moves: Sequence[int | None], size: float) -> Figure:
    """Tiles with a move between each two."""
    arrows = [steps_arrow(steps, size) for steps in moves]
    level, pitch = max(each.height for each in arrows), size + arrows[0].width + 2
    marks = [stone(faces, tile, size).block.at(place * pitch, level - size / 2) for place, tile in enumerate(tiles)]
    marks += [each.block.at(place * pitch + size + 1, level - each.height) for place, each in enumerate(arrows)]
    return figure(len(moves) * pitch + size, level + size / 2, *marks)


def solved_trail(faces: Faces, walks: Sequence[Walk]) -> Figure:
    return trail(faces, [walks[0].start, *(each.end for each in walks)], [each.steps for each in walks], 8.5)


class _Ring(NamedTuple):
    lap: int
    across: float  # with the room round it

    @property
    def stone(self) -> float:
        return max(_SMALLEST_STONE, min(self.across / 5.6, self.across / (self.lap / 2.4 + 2)))

    @property
    def radius(self) -> float:
        return self.across / 2 - self.stone

    def at(self, tile: float, outwards: float = 0) -> Point:
        middle = self.across / 2
        return turned((middle, middle - self.radius - outwards), tile * 360 / self.lap, (middle, middle))

    def path_from(self, tile: int) -> Line:
        clear = self.stone / 2 / (math.tau * self.radius) * self.lap
        return Line((self.at(tile + clear), self.at(tile + 1 - clear)), width=0.5)

    def arrow_from(self, tile: float) -> tuple[Line, Line]:
        inwards = -self.stone / 2 - min(6.0, self.radius * 0.2)
        points = [self.at(tile + self.lap * step / 80, inwards) for step in range(12)]
        neck = min(points[:-1], key=lambda point: abs(math.dist(point, points[-1]) - 5))
        return Line(tuple(points), width=0.6), arrow_lines(neck, points[-1])[1]

    def hop_from(self, tile: int) -> Line:
        heights = (self.stone * (0.55 + 0.4 * math.sin(math.pi * step / 12)) for step in range(13))
        return Line(tuple(self.at(tile + step / 12, height) for step, height in enumerate(heights)), width=0.6)


def ring(faces: Faces, across: float, dog_on: int | None = None, hops: int = 0, marked: Collection[int] = ()) -> Figure:
    """Numbered tiles with room round them for hops. A long ring grows until its numbers can be read."""
    lap = faces.spec.rules.lap
    shape = _Ring(lap, max(across, (lap / math.pi + 2.1) * _SMALLEST_STONE))
    size, dog, start = shape.stone, simple_faces.dog(faces, 0), dog_on or 0
    marks: list[Mark] = []
    for tile in range(lap):
        box = Box.around(shape.at(tile), size, size)
        marks += [stone(faces, tile, size).block.at(box.x, box.y), shape.path_from(tile)]
    for tile in marked if dog_on is None else [dog_on]:
        marks.append(circle(shape.at(tile), size / 2 + 0.3, 1.1))
    if dog_on is None:
        tall = shape.radius * 0.75
        marks.append(Inset(dog, Box.around((shape.across / 2, shape.across / 2), tall, tall)))
    else:
        tall = min(22, shape.radius * 0.65)
        marks.append(Inset(dog, Box.around(shape.at(dog_on, -size / 2 - tall * 0.6), tall, tall)))
    marks += shape.arrow_from(start + lap * (0.06 if dog_on is None else 0.42))
    marks += [shape.hop_from(tile) for tile in range(start, start + hops)]
    return figure(shape.across, shape.across, *marks)
