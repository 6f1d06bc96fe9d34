"""Every SVG shape as one kind of outline: absolute lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..graphics.geometry import Box
from .refusals import Budget, unreadable
from .svg_values import NUMBER, Matrix, length, numbers, written

_COMMAND = re.compile(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
# An arc's two flags may be written with nothing after them.
_ARC = re.compile(r"[\s,]*+".join(["", *[f"({NUMBER})"] * 3, "([01])", "([01])", *[f"({NUMBER})"] * 2]))
_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}
_FARTHEST = 1e7
_NO_DISTANCE = 1e-9
_CURVE_SAMPLES = [step / 8 for step in range(1, 9)]


class Outline(NamedTuple):
    commands: str
    points: list[complex]

    def moved(self, matrix: Matrix) -> "Outline":
        return Outline(self.commands, matrix.applied(self.points))

    def areas(self) -> "Outline":
        """Closed, and without the parts that enclose nothing: PDF would fill those as hairlines."""
        commands, points, position = [], [], 0
        for part in re.findall("M[LC]*", self.commands):
            own = self.points[position : position + sum(map(_POINTS.__getitem__, part))]
            position += len(own)
            if not _in_line(own):
                commands.append(f"{part}Z")
                points += own
        return Outline("".join(commands), points)

    def segments(self) -> Iterator[tuple[str, list[complex]]]:
        position = 0
        for command in self.commands:
            yield command, self.points[position : position + _POINTS[command]]
            position += _POINTS[command]

    def data(self) -> str:
        if not all(abs(point.real) + abs(point.imag) < _FARTHEST for point in self.points):
            raise unreadable("transform")
        return "".join(
            command + written(value for point in points for value in (point.real, point.imag))
            for command, points in self.segments()
        )

    def bounds(self) -> Box:
        reached: list[complex] = []
        for command, points in self.segments():
            if command == "C":
                a, (b, c, d) = reached[-1], points
                points = [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in _CURVE_SAMPLES]
            reached += points
        return Box.holding((point.real, point.imag) for point in reached)


def _in_line(points: list[complex]) -> bool:
    spokes = [point - points[0] for point in points]
    longest = max(spokes, key=abs)
    return not longest or all(abs((spoke / longest).imag) < _NO_DISTANCE for spoke in spokes)


def rectangle(box: Box) -> Outline:
    return Outline("MLLLZ", [complex(*corner) for corner in box.corners])


def outline_of(tag: str, attributes: Mapping[str, str], view: Box, segments: Budget) -> Outline:
    """It has no points if the shape has no size."""
    pen = _Pen(segments)
    for letter, values in _steps(_path_data(tag, attributes, view)):
        pen.step(letter, values)
    return Outline("".join(pen.commands), pen.points)


def _path_data(tag: str, attributes: Mapping[str, str], view: Box) -> str:
    def measure(name: str, fallback: str = "") -> float:
        text = next((text for key in (name, fallback) if (text := attributes.get(key, "")) not in ("", "auto")), "0")
        whole = view.height if "y" in name or name == "height" else view.width
        return length(text, diagonal(view) if name == "r" else whole)

    if tag == "path":
        return attributes.get("d", "")
    if tag == "line":
        return f"M{measure('x1')} {measure('y1')} {measure('x2')} {measure('y2')}"
    if tag in ("polyline", "polygon"):
        points = attributes.get("points", "").strip()
        return points and f"M{points}{'Z' * (tag == 'polygon')}"
    rx, ry = (measure("r"), measure("r")) if tag == "circle" else (measure("rx", "ry"), measure("ry", "rx"))
    if tag != "rect":
        x, y, half = measure("cx"), measure("cy"), f"A{rx} {ry} 0 0 1"
        return f"M{x + rx} {y}{half} {x - rx} {y}{half} {x + rx} {y}Z" if min(rx, ry) > 0 else ""
    x, y, width, height = map(measure, ("x", "y", "width", "height"))
    if min(width, height) <= 0:
        return ""
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}H{x}Z"
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    corner = f"a{rx} {ry} 0 0 1"
    right_half = f"M{x + rx} {y}H{x + width - rx}{corner} {rx} {ry}V{y + height - ry}{corner} {-rx} {ry}"
    return f"{right_half}H{x + rx}{corner} {-rx} {-ry}V{y + ry}{corner} {rx} {-ry}Z"


def diagonal(view: Box) -> float:
    """What a percentage is of, for a length that runs neither across nor down."""
    return math.hypot(view.width, view.height) / math.sqrt(2)


def _steps(data: str) -> Iterator[tuple[str, list[float]]]:
    data = data.strip()
    if data and data[0] not in "Mm":
        raise unreadable(data)
    for command in _COMMAND.finditer(data):
        letter = command[1]
        values = numbers(_spaced_arcs(command[2]) if letter in "Aa" else command[2])
        count = _ARGUMENTS.get(letter.upper())
        if letter in "Zz" and not values:
            yield letter, []
            continue
        if not count or not values or len(values) % count:
            raise unreadable(command[0])
        for start in range(0, len(values), count):
            yield letter, values[start : start + count]
            letter = {"M": "L", "m": "l"}.get(letter, letter)


def _spaced_arcs(text: str) -> str:
    values: list[str] = []
    position = 0
    while arc := _ARC.match(text, position):
        values += arc.groups()
        position = arc.end()
    return " ".join([*values, text[position:]])


class _Pen:
    def __init__(self, segments: Budget) -> None:
        self.segments = segments
        self.commands: list[str] = []
        self.points: list[complex] = []
        self.here = self.start = 0j
        self.lifted = True
        self.handles: dict[str, complex] = {}  # the last curve's, for the command that may mirror it

    def step(self, letter: str, values: list[float]) -> None:
        self.segments.spend(1)
        kind, here = letter.upper(), self.here
        origin = here if letter.islower() else 0j
        if kind in "HV":
            values = [values[0], (here - origin).imag] if kind == "H" else [(here - origin).real, values[0]]
        pairs = values[5:] if kind == "A" else values
        points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
        if kind in "ST":
            points.insert(0, 2 * here - self.handles.get(kind, here))
        self.handles = {"S": points[1]} if kind in "CS" else {"T": points[0]} if kind in "QT" else {}
        if kind == "M":
            self.here = self.start = points[0]
            self.lifted = True
        elif kind == "Z":
            self.draw("Z", [])
            self.here, self.lifted = self.start, True
        elif kind in "QT":
            self.draw("C", [(here + 2 * points[0]) / 3, (points[1] + 2 * points[0]) / 3, points[1]])
        elif kind == "A":
            self.arc(values, points[0])
        else:
            self.draw("C" if kind in "CS" else "L", points)

    def draw(self, command: str, points: list[complex]) -> None:
        if self.lifted:
            # A shape closed at once is a dot, which PDF draws only as a line without length.
            self.commands.append("ML" if command == "Z" else "M")
            self.points += [self.here] * len(self.commands[-1])
            self.lifted = False
        self.commands.append(command)
        self.points += points
        self.here = self.points[-1]

    def arc(self, values: list[float], end: complex) -> None:
        rx, ry, tilt, large, clockwise = abs(values[0]), abs(values[1]), math.radians(values[2]), *values[3:5]
        turn = cmath.rect(1, tilt)
        chord = (end - self.here) / turn
        # Work where the ellipse is the unit circle, and the middle of the chord is 0.
        half = complex(chord.real / rx, chord.imag / ry) / 2 if min(rx, ry) > _NO_DISTANCE else 0j
        if abs(half) < _NO_DISTANCE:
            self.draw("L", [end])
            return
        growth = max(1, abs(half))  # radii too short to span the chord grow
        half, rx, ry = half / growth, rx * growth, ry * growth
        centre = half * 1j * math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (1 if large != clockwise else -1)
        middle = (self.here + end) / 2
        back = Matrix(turn.real * rx, turn.imag * rx, -turn.imag * ry, turn.real * ry, middle.real, middle.imag)
        spoke = -half - centre
        sweep = cmath.phase((half - centre) / spoke) % math.tau - (0 if clockwise else math.tau)
        pieces = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 0.001))
        self.segments.spend(pieces)
        handle = 4j / 3 * math.tan(sweep / pieces / 4)
        for _ in range(pieces):
            following = spoke * cmath.rect(1, sweep / pieces)
            curve = (spoke * (1 + handle), following * (1 - handle), following)
            self.draw("C", back.applied(centre + point for point in curve))
            spoke = following
        self.here = end
