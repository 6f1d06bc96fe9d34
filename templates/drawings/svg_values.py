"""The numbers, lengths, colours and transformations that an SVG's attributes hold."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

from .refusals import unreadable

NUMBER = r"[+-]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][+-]?+[0-9]++)?+"
_NUMBER_LIST = re.compile(rf"(?:[\s,]*+{NUMBER})*+[\s,]*+")
_LENGTH = re.compile(rf"({NUMBER})([a-z]*|%)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
_STEP = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")
_LARGEST = 1e9


def numbers(text: str) -> list[float]:
    if not _NUMBER_LIST.fullmatch(text):
        raise unreadable(text)
    found = list(map(float, re.findall(NUMBER, text)))
    if found and max(map(abs, found)) > _LARGEST:
        raise unreadable(text)
    return found


def length(text: str, whole: float = 1) -> float:
    """In user units. A percentage is of `whole`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match or match[2] not in (*_PIXELS, "%") or abs(float(match[1])) > _LARGEST:
        raise unreadable(text)
    return float(match[1]) * whole / 100 if match[2] == "%" else float(match[1]) * _PIXELS[match[2]]


def share(text: str, whole: float = 1) -> float:
    """From 0 to 1, for a percentage or a part of `whole`."""
    return min(1, max(0, length(text, whole) / whole))


def written(values: Iterable[float]) -> str:
    return " ".join(f"{round(value, 4):.10g}" for value in values)


class Color(NamedTuple):
    rgb: str
    opacity: float = 1


@lru_cache(maxsize=256)
def color(text: str) -> Color:
    word = text.strip().lower()
    if word == "transparent":
        return Color("#ffffff", 0)
    call = re.fullmatch(r"(rgb|hsl)a?\((.*)\)", word)
    parts = re.split(r"[\s,/]+", call[2].strip()) if call else []
    if call and len(parts) in (3, 4):
        if call[1] == "rgb":
            plain = "#" + bytes(round(share(part, 255) * 255) for part in parts[:3]).hex()
        else:
            hue = length(parts[0].removesuffix("deg")) % 360
            plain = f"hsl({hue:f}, {share(parts[1], 100):%}, {share(parts[2], 100):%})"
        return Color(_named(plain).rgb, share(parts[3]) if parts[3:] else 1)
    return _named(word)


def _named(word: str) -> Color:
    try:
        channels = ImageColor.getrgb(word)
        return Color("#" + bytes(channels[:3]).hex(), (*channels, 255)[3] / 255)
    except ValueError:
        raise unreadable(word) from None


class Matrix(NamedTuple):
    """As in SVG's `matrix(…)`. Points are complex numbers."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, e, f = self
        return Matrix(
            *(a * inner.a + c * inner.b, b * inner.a + d * inner.b),
            *(a * inner.c + c * inner.d, b * inner.c + d * inner.d),
            *(a * inner.e + c * inner.f + e, b * inner.e + d * inner.f + f),
        )

    def applied(self, points: Iterable[complex]) -> list[complex]:
        across, down, origin = complex(self.a, self.b), complex(self.c, self.d), complex(self.e, self.f)
        return [origin + across * point.real + down * point.imag for point in points]

    @property
    def determinant(self) -> float:
        return self.a * self.d - self.b * self.c

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.determinant))


def shifted(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def transformation(text: str) -> Matrix:
    matrix, position = Matrix(), 0
    text = text.strip()
    while position < len(text) and text != "none":
        step = _STEP.match(text, position)
        if not step:
            raise unreadable(text)
        matrix @= _step(step[1].lower(), numbers(re.sub("px|deg", " ", step[2])), text)
        position = step.end()
    return matrix


def _step(name: str, values: list[float], text: str) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [x] | [x, _]:
            return shifted(x, (*values, 0)[1])
        case "scale", [x] | [x, _]:
            return Matrix(a=x, d=values[-1])
        case "rotate", [angle] | [angle, _, _]:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            x, y = values[1:] or (0, 0)
            return shifted(x, y) @ Matrix(cos, sin, -sin, cos) @ shifted(-x, -y)
        case "skewx", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise unreadable(text)
