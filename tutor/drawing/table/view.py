"""The table as HTML: the ring, and two to five seats round it."""

from collections.abc import Mapping

from ....templates.faces.pieces import Faces
from ..gallery import Gallery
from ..markup import Html, tag
from .board import board
from .controls import Controls
from .moment import Table
from .pen import TablePen
from .seats import place


def table_html(
    faces: Faces,
    gallery: Gallery,
    table: Table,
    controls: Controls | None = None,
    emblems: Mapping[int, Html] | None = None,
    signs: Mapping[int, Html] | None = None,
    nearest: int = 0,
) -> Html:
    """By seat, `emblems` go beside the dogs and the children's `signs` beside the names. `nearest` sits in front."""
    pen, players = TablePen(faces, gallery, table, controls or Controls()), len(table.hands)
    order = ((nearest + offset) % players for offset in range(players))
    seats = [place(pen, seat, (emblems or {}).get(seat), (signs or {}).get(seat)) for seat in order]
    # The near side runs bottom to top and the far side top to bottom, so that the seats go round clockwise.
    near = 2 if players > 3 else 1
    sides = tag("div.side.near", *seats[:near]), tag("div.side.far", *seats[near:])
    return tag("div.table", tag("div.middle", board(pen)), *sides)
