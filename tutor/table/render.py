"""The table as HTML: the ring, and two to five seats round it."""

from collections.abc import Mapping

from ...pages.gallery import Gallery
from ...pages.markup import Html, tag
from ...templates.faces.pieces import Faces
from .board import board
from .controls import NO_CONTROLS, Controls
from .parts import TableParts
from .seats import place
from .table import Table


def table_html(
    faces: Faces,
    gallery: Gallery,
    table: Table,
    controls: Controls = NO_CONTROLS,
    emblems: Mapping[int, Html] | None = None,
    signs: Mapping[int, Html] | None = None,
    nearest: int = 0,
) -> Html:
    """By seat, `emblems` go beside the dogs, and `signs` of the children beside the names. `nearest` sits in front."""
    parts = TableParts(faces, gallery, table, controls)
    emblems, signs = emblems or {}, signs or {}
    seats = [place(parts, seat, emblems.get(seat), signs.get(seat)) for seat in range(len(table.hands))]
    seats = seats[nearest:] + seats[:nearest]
    # The near side runs bottom to top and the far side top to bottom, so that the seats go round clockwise.
    on_near_side = 2 if len(seats) > 3 else 1
    near = tag("div.side.near", *seats[:on_near_side])
    far = tag("div.side.far", *seats[on_near_side:])
    selector = "div.table.named" if faces.has_own_robbers else "div.table"
    return tag(selector, tag("div.middle", board(parts)), near, far)
