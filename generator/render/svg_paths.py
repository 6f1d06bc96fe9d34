"""The outline of one of our SVG shapes as PDF path operators. What we compute is rounded: PDF has no exponents."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...templates.graphics.geometry import Point

NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_CURVE = "%g %g %g %g %g %g c"


def outline_of(shape: Element) -> str:
    return path_operators(shape.get("d") or _as_path(shape))


def _as_path(shape: Element) -> str:
    def lengths(names: str) -> list[float]:
        return [float(shape.get(name, 0)) for name in names.split()]

    match shape.tag:
        case "circle" | "ellipse":
            x, y, rx, ry = lengths("cx cy r r" if shape.tag == "circle" else "cx cy rx ry")
            return f"M{x - rx} {y} A{rx} {ry} 0 0 1 {x + rx} {y} A{rx} {ry} 0 0 1 {x - rx} {y} Z"
        case "rect":
            x, y, width, height, rx, ry = lengths("x y width height rx ry")
            rx, ry = min(rx or ry, width / 2), min(ry or rx, height / 2)
            corner, across, down = f"a{rx} {ry} 0 0 1", width - 2 * rx, height - 2 * ry
            return (
                f"M{x + rx} {y} h{across} {corner} {rx} {ry} v{down} {corner} {-rx} {ry} "
                f"h{-across} {corner} {-rx} {-ry} v{-down} {corner} {rx} {-ry} Z"
            )
        case "line":
            return "M{} {} L{} {}".format(*lengths("x1 y1 x2 y2"))
    return f"M{shape.attrib['points']}{'Z' if shape.tag == 'polygon' else ''}"


@lru_cache(maxsize=512)  # patterns use a path many times
def path_operators(data: str) -> str:
    operators = []
    x = y = 0.0
    start = (x, y)
    cubic_handle = quadratic_handle = None  # of the curve before, for a smooth one to mirror
    for command, numbers in _segments(data):
        if command.islower():
            command, numbers = command.upper(), _absolute(command, numbers, x, y)
        cubic, quadratic = cubic_handle or (x, y), quadratic_handle or (x, y)
        cubic_handle = quadratic_handle = None
        if command in "CS":
            if command == "S":
                numbers = [*_mirrored(cubic, x, y), *numbers]
            operators.append(_CURVE % tuple(numbers))
            cubic_handle = numbers[2], numbers[3]
        elif command in "QT":
            if command == "T":
                numbers = [*_mirrored(quadratic, x, y), *numbers]
            quadratic_handle = numbers[0], numbers[1]
            operators.append(_quadratic((x, y), quadratic_handle, (numbers[2], numbers[3])))
        elif command == "A":
            operators += _arc((x, y), *numbers)
        elif command == "Z":
            numbers = list(start)
            operators.append("h")
        else:
            numbers = [numbers[0], y] if command == "H" else [x, numbers[0]] if command == "V" else numbers
            start = (numbers[0], numbers[1]) if command == "M" else start
            operators.append(f"{numbers[0]:g} {numbers[1]:g} {'m' if command == 'M' else 'l'}")
        x, y = numbers[-2:]
    return "\n".join(operators)


def _segments(data: str) -> Iterator[tuple[str, list[float]]]:
    """One command for each segment, where SVG lets a command's numbers run on."""
    for command, written in _COMMAND.findall(data):
        if command in "Zz":
            yield "Z", []
            continue
        numbers, taken = list(map(float, NUMBER.findall(written))), _NUMBERS_TAKEN[command.upper()]
        for first in range(0, len(numbers), taken):
            yield command, numbers[first : first + taken]
            command = {"M": "L", "m": "l"}.get(command, command)


def _absolute(command: str, numbers: list[float], x: float, y: float) -> list[float]:
    shifts = {"h": [x], "v": [y], "a": [0, 0, 0, 0, 0, x, y]}.get(command, [x, y] * 3)
    return [round(number + shift, 3) for number, shift in zip(numbers, shifts, strict=False)]


def _mirrored(handle: Point, x: float, y: float) -> Point:
    return round(2 * x - handle[0], 3), round(2 * y - handle[1], 3)


def _computed_curve(*points: complex) -> str:
    return _CURVE % tuple(round(part, 2) + 0 for point in points for part in (point.real, point.imag))


def _quadratic(start: Point, handle: Point, end: Point) -> str:
    first, middle, last = complex(*start), complex(*handle), complex(*end)
    return _computed_curve((first + 2 * middle) / 3, (last + 2 * middle) / 3, last)


def _arc(start: Point, *numbers: float) -> Iterator[str]:
    """Worked out where the ellipse is the unit circle, in curves of a quarter turn at most."""
    rx, ry, degrees, large, clockwise, x, y = numbers
    if not rx or not ry or start == (x, y):
        yield f"{x:g} {y:g} l"
        return
    tilt = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    middle, half = complex(start[0] + x, start[1] + y) / 2, complex(start[0] - x, start[1] - y) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    growth = max(1, abs(half))  # radii that are too small to reach
    rx, ry, half = rx * growth, ry * growth, half / growth
    centre = half * 1j * math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (1 if large == clockwise else -1)
    sweep = 2 * math.asin(min(1, abs(half)))
    sweep = math.tau - sweep if large else sweep
    curves = math.ceil(sweep / (math.pi / 2) - 1e-6)
    step = sweep / curves * (1 if clockwise else -1)
    turn, handle = complex(math.cos(step), math.sin(step)), 4j / 3 * math.tan(step / 4)
    radius = half - centre
    for _ in range(curves):
        points = (centre + radius * (1 + handle), centre + radius * turn * (1 - handle), centre + radius * turn)
        yield _computed_curve(*(middle + complex(point.real * rx, point.imag * ry) * tilt for point in points))
        radius *= turn
