"""The ring with its dogs, and the piles and face-up cards inside it."""

from functools import lru_cache

from ...pages.markup import Html, joined, tag
from ...templates.faces.pieces import DOG_COLORS
from ...templates.faces.ring import TILE_DEPTH, Ring
from ...templates.graphics.geometry import Point
from ...templates.graphics.pictures import Artwork
from .dog_places import dog_boxes
from .parts import TableParts
from .spots import DISCARDS, PILE, TREASURE_PILE, dog_spot, face_up_spot, hand_spot, tile_spot

_NUMBER_DEPTH = 5.0  # from a tile's outer edge


def board(parts: TableParts) -> Html:
    table = parts.table
    landing = tuple(flight for flight in table.flights if flight.place is None)
    clearing = "clearing", table.face_up, table.discard, table.offer, landing
    return tag(
        "div.board",
        parts.gallery.once("ground", lambda: _ground(parts)),
        parts.remembered(clearing, lambda: _clearing(parts)),
        tag("div.dogs", *(_dog(parts, seat) for seat in range(len(table.dogs)))),
        parts.remembered("tiles", lambda: _tiles(parts)),
        _steps(parts.faces.ring, table.trail),
    )


def _ground(parts: TableParts) -> Html:
    ring = parts.gallery.show(parts.faces.whole_ring(), "ring")
    back = parts.back(of_treasure=True, classes="paper.stack")
    treasure_pile = tag("div.card.treasure-pile", back, attributes={"data-spot": TREASURE_PILE})
    return joined(tag("div.grass"), ring, treasure_pile)


def _clearing(parts: TableParts) -> Html:
    ring, table = parts.faces.ring, parts.table
    pile = parts.spot(PILE, "card", parts.back(classes="paper.stack"))
    if table.discard:
        discards = parts.spot(DISCARDS, "card", parts.front(table.discard))
    else:
        discards = parts.spot(DISCARDS, "card.empty", parts.gallery.show(Artwork("icon-discard"), "faint"))
    lying = tuple(filter(None, table.face_up))
    face_up = (
        parts.spot(face_up_spot(card), "card", parts.front(card, lying)) if card else tag("div.card.empty")
        for card in table.face_up
    )
    label = {"role": "group", "aria-label": parts.faces.messages.text("tutor.face_up")}
    return tag(
        "div.clearing.on-offer" if table.offer else "div.clearing",
        tag("div.piles", pile, discards),
        tag("div.face-up", *face_up, attributes=label),
        attributes={"style": f"width:{100 * ring.inner_radius / ring.outer_radius:.1f}%"},
    )


def _tiles(parts: TableParts) -> Html:
    """Those that can be tapped or are marked."""
    ring, controls = parts.faces.ring, parts.controls
    tiles = (
        parts.spot(spot, "tile", style=_position(ring, ring.point(tile, TILE_DEPTH * 0.45)))
        for tile in range(parts.table.lap)
        if (spot := tile_spot(tile)) in controls.actions or spot in controls.marks
    )
    return tag("div.tiles", *tiles)


@lru_cache(maxsize=256)
def _steps(ring: Ring, trail: tuple[int, ...]) -> Html:
    numbers = (
        tag("span.step", str(step), attributes={"style": _position(ring, ring.point(tile, _NUMBER_DEPTH))})
        for step, tile in enumerate(trail, 1)
    )
    return tag("div.steps", *numbers, attributes={"aria-hidden": "true"})


def _position(ring: Ring, point: Point) -> str:
    left, top = (50 + 50 * value / ring.outer_radius for value in point)
    return f"left:{left:.1f}%;top:{top:.1f}%"


def _dog(parts: TableParts, seat: int) -> Html:
    table = parts.table
    tile, spot = table.dogs[seat], dog_spot(seat)
    on_tile = table.dogs.count(tile)
    behind_it = table.dogs[:seat].count(tile)
    walks = table.walker == seat
    mark = parts.mark(spot)
    # A tap on a dog counts as one on its tile or its seat, whichever can be tapped.
    stands_for = next((each for each in (tile_spot(tile), hand_spot(seat)) if each in parts.controls.actions), None)

    def draw() -> Html:
        ring, messages = parts.faces.ring, parts.faces.messages
        box = dog_boxes(ring, tile, on_tile)[behind_it]
        layer = 1 + (on_tile if mark else behind_it)  # or the next dog would hide the tick or the cross
        size = f"width:{50 * box.width / ring.outer_radius:.1f}%;z-index:{layer}"
        attributes = {
            "style": f"{_position(ring, (box.x, box.y))};{size};--seat:{DOG_COLORS[seat]}",
            "data-spot": spot,
            "data-from": spot if walks else None,
            "data-for-spot": stands_for,
            "data-tile": tile,
            "role": "img",
            "aria-label": messages.text("tutor.dog_at", dog=messages.dog_name(seat), count=table.lap - tile),
        }
        return tag("div.dog", parts.gallery.show(parts.faces.dog_picture(seat)), mark, attributes=attributes)

    return parts.gallery.once((spot, tile, on_tile, behind_it, walks, mark, stands_for), draw)
