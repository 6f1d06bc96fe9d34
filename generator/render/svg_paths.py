"""The outline of one of our SVG shapes as PDF path operators. What we compute is rounded: PDF has no exponents."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...templates.graphics.geometry import Point

NUMBER = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?")
_COMMAND = re.compile(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_CROWDED = re.compile(r",|[\d.][-+e]|\.\d*\.")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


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
            corner = f"a{rx} {ry} 0 0 1"
            across = width - 2 * rx
            down = height - 2 * ry
            return (
                f"M{x + rx} {y} h{across} {corner} {rx} {ry} v{down} {corner} {-rx} {ry} "
                f"h{-across} {corner} {-rx} {-ry} v{-down} {corner} {rx} {-ry} Z"
            )
        case "line":
            return "M{} {} L{} {}".format(*lengths("x1 y1 x2 y2"))
    return f"M{shape.attrib['points']}{'Z' if shape.tag == 'polygon' else ''}"


@lru_cache(maxsize=4096)  # patterns use a path many times, and the parts of a kit share pictures
def path_operators(data: str) -> str:
    operators = []
    start = here = (0.0, 0.0)
    before: tuple[str, Sequence[str | float]] = ("", ())  # for a smooth curve to mirror its handle
    for command, written in _segments(data):
        numbers: Sequence[str | float] = written
        if command not in _OPERATORS:
            command, numbers = _plain(command, list(map(float, written)), here, before)
        if command in _OPERATORS:  # PDF takes these numbers as they are written
            operands = written if numbers is written else map(_number, numbers)
            operators.append(" ".join((*operands, _OPERATORS[command])))
        elif command == "Q":
            operators.append(_quadratic(here, *map(float, numbers)))
        else:
            operators += _arc(here, *map(float, numbers))
        here = (float(numbers[-2]), float(numbers[-1])) if numbers else start
        start = here if command == "M" else start
        before = command, numbers
    return "\n".join(operators)


def _segments(data: str) -> Iterator[tuple[str, list[str]]]:
    """One command for each segment, where SVG lets a command's numbers run on."""
    is_spaced = not _CROWDED.search(data)  # then splitting finds the numbers, in a third of the time
    for command, written in _COMMAND.findall(data):
        numbers = written.split() if is_spaced else [_number(number) for number in NUMBER.findall(written)]
        taken = _NUMBERS_TAKEN[command.upper()]
        while len(numbers) > taken:
            yield command, numbers[:taken]
            command, numbers = {"M": "L", "m": "l"}.get(command, command), numbers[taken:]
        yield command, numbers


def _number(number: str | float) -> str:
    return f"{round(float(number), 3):g}"


def _plain(
    command: str, numbers: list[float], here: Point, before: tuple[str, Sequence[str | float]]
) -> tuple[str, list[float]]:
    """The segment without SVG's shorthands, as one of M, L, C, Q, A and Z."""
    x, y = here
    if command.islower():
        shifts = {"h": [x], "v": [y], "a": [0, 0, 0, 0, 0, x, y]}.get(command, [x, y] * 3)
        command, numbers = command.upper(), [number + shift for number, shift in zip(numbers, shifts, strict=False)]
    if command in "HV":
        return "L", [numbers[0], y] if command == "H" else [x, numbers[0]]
    if command in "ST":
        command = "C" if command == "S" else "Q"
        handle_x, handle_y = map(float, before[1][-4:-2]) if before[0] == command else here
        return command, [2 * x - handle_x, 2 * y - handle_y, *numbers]
    return command, numbers


def _computed_curve(first: complex, second: complex, end: complex) -> str:
    return f"{first.real:.2f} {first.imag:.2f} {second.real:.2f} {second.imag:.2f} {end.real:.2f} {end.imag:.2f} c"


def _quadratic(start: Point, *numbers: float) -> str:
    first, middle, last = complex(*start), complex(*numbers[:2]), complex(*numbers[2:])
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
