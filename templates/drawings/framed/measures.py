"""The drawing sheet in millimetres from its window's top left corner, for printing it and for reading it.

Printed sheets are kept for years, and are known only by their marks. So none of these numbers may ever change:
a sheet with other measures needs other patterns, and this one must still be read.
"""

from typing import NamedTuple

from ...graphics.geometry import Box

WINDOW = Box(0, 0, 156, 157.8)
FRAME_WIDTH = 1.0
FRAME = WINDOW.inset(-1.25)  # the middle of its line, which keeps a hair away from what is read
SURROUNDINGS = Box(-14, -30, 184, 217.8)  # this much of the sheet is there on any paper and in any copy


class CornerMark(NamedTuple):
    """`pattern` has the rows inside its black border, with # for black."""

    box: Box
    pattern: tuple[str, ...]


# However they are turned or mirrored, any two patterns differ in at least nine cells.
MARKS = (
    CornerMark(Box(-10, -28, 20, 20), ("...#.", "#....", "#.###", "..##.", ".####")),
    CornerMark(Box(146, -28, 20, 20), (".#...", ".#.##", ".#..#", "##...", "#...#")),
    CornerMark(Box(146, 165.8, 20, 20), ("##.#.", "#...#", "##...", ".#...", "##..#")),
    CornerMark(Box(-10, 165.8, 20, 20), (".##..", "..##.", "##...", "##...", ".####")),
)
