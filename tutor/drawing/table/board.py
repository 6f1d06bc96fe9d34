"""The ring with its dogs, and the piles and face-up cards inside it."""

from ....templates.faces.pieces import DOG_COLORS, dog_picture
from ....templates.faces.ring import TILE_DEPTH, Ring
from ....templates.graphics.geometry import Point
from ....templates.graphics.pictures import Artwork
from ..markup import Html, tag
from .moment import DISCARDS, PILE, TREASURE_PILE, dog_spot, face_up_spot, hand_spot, tile_spot
from .packs import pack
from .pen import TablePen

_NUMBER_DEPTH = 5.0  # from a tile's outer edge


def board(pen: TablePen) -> Html:
    ring, table, gallery = pen.faces.ring, pen.table, pen.gallery
    steps = (
        tag("span.step", str(step), attributes={"style": _place(ring, ring.point(tile, _NUMBER_DEPTH))})
        for step, tile in enumerate(table.trail, 1)
    )
    tiles = (
        pen.spot(spot, "tile", style=_place(ring, ring.point(tile, TILE_DEPTH * 0.45)))
        for tile in range(table.lap)
        if (spot := tile_spot(tile)) in pen.controls.actions or spot in pen.controls.marks
    )
    return tag(
        "div.board",
        tag("div.grass"),
        gallery.once("ring", lambda: gallery.show(pen.faces.whole_ring(), "ring")),
        pen.spot(TREASURE_PILE, "card.treasure-pile", pen.back(of_treasure=True, classes="paper.stack")),
        _clearing(pen),
        tag("div.dogs", *(_dog(pen, seat) for seat in range(len(table.dogs)))),
        tag("div.tiles", *tiles),
        tag("div.steps", *steps, attributes={"aria-hidden": "true"}),
    )


def _clearing(pen: TablePen) -> Html:
    ring, table = pen.faces.ring, pen.table
    discard = pen.front(table.discard) if table.discard else pen.gallery.show(Artwork("icon-discard"), "faint")
    piles = (
        pen.spot(PILE, "card", pen.back(classes="paper.stack")),
        pen.spot(DISCARDS, "card" if table.discard else "card.empty", discard),
    )
    face_up = (
        pen.spot(face_up_spot(card), "card", pen.front(card, tuple(filter(None, table.face_up))))
        if card
        else tag("div.card.empty")
        for card in table.face_up
    )
    label = {"role": "group", "aria-label": pen.faces.messages.text("tutor.face_up")}
    return tag(
        "div.clearing.on-offer" if table.offer else "div.clearing",
        tag("div.piles", *piles),
        tag("div.face-up", *face_up, attributes=label),
        attributes={"style": f"width:{100 * ring.inner_radius / ring.outer_radius:.1f}%"},
    )


def _place(ring: Ring, point: Point) -> str:
    left, top = (50 + 50 * value / ring.outer_radius for value in point)
    return f"left:{left:.1f}%;top:{top:.1f}%"


def _dog(pen: TablePen, seat: int) -> Html:
    """A tap on it counts as one on its tile or its seat, whichever can be tapped."""
    ring, table, messages = pen.faces.ring, pen.table, pen.faces.messages
    tile, spot = table.dogs[seat], dog_spot(seat)
    number, count, walks, mark = (
        table.dogs[:seat].count(tile),
        table.dogs.count(tile),
        table.walker == seat,
        pen.mark(spot),
    )
    stands_for = next((each for each in (tile_spot(tile), hand_spot(seat)) if each in pen.controls.actions), None)

    def draw() -> Html:
        box = pack(ring, tile, count)[number]
        layer = 1 + (count if mark else number)  # or the next dog would hide the tick or the cross
        size = f"width:{50 * box.width / ring.outer_radius:.1f}%;z-index:{layer}"
        attributes = {
            "style": f"{_place(ring, (box.x, box.y))};{size};--seat:{DOG_COLORS[seat]}",
            "data-spot": spot,
            "data-from": spot if walks else None,
            "data-for-spot": stands_for,
            "data-tile": tile,
            "role": "img",
            "aria-label": messages.text("tutor.dog_at", dog=messages.dog_name(seat), count=table.lap - tile),
        }
        return tag("div.dog", pen.gallery.show(dog_picture(seat)), mark, attributes=attributes)

    return pen.gallery.once((spot, tile, number, count, walks, mark, stands_for), draw)
