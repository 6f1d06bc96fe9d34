"""Combining marks as filled outlines. As text, PDF readers would take a raised mark for a word or line of its own."""

from collections.abc import Iterator
from functools import cache

from ...templates.graphics.font_cutting import typeface
from ...templates.graphics.geometry import MM_PER_POINT, Point
from ..layout.shaping import Font, shaper
from ..layout.text import Text


def accent_paths(text: Text, x: float, y: float) -> Iterator[str]:
    """PDF operators, for a text whose top left is here. Each letter's own glyph stands for its marks in a search."""
    em = text.size * MM_PER_POINT
    for run in text.runs:
        pen = x + run.x
        for letter in run.letters:
            for accent in letter.accents:
                unit = em / typeface(run.font.family).upem
                origin = f"{pen + accent.x * em:.4f} {y + run.baseline - accent.y * em:.4f}"
                yield f"q {unit:.7f} 0 0 {-unit:.7f} {origin} cm {_outline(run.font, accent.glyph)} f Q"
            pen += letter.width * em


@cache
def _outline(font: Font, glyph: int) -> str:
    pen = _GlyphPen()
    shaper(font).draw_glyph_with_pen(glyph, pen)
    return " ".join(pen.operators)


class _GlyphPen:
    """HarfBuzz calls these by the names that fontTools gave them."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._at: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        """PDF has only cubic curves."""
        first, second = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self.curveTo(first, second, end)

    def closePath(self) -> None:
        self.operators.append("h")

    def _add(self, operator: str, *points: Point) -> None:
        self.operators += [*(f"{x:.1f} {y:.1f}" for x, y in points), operator]
        self._at = points[-1]
