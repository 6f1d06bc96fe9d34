"""The table as HTML: the ring, the piles, and two to five seats round it."""

from dataclasses import dataclass, field

from ...engine import Card
from ...templates.edition.narration import Narrator
from ...templates.faces.pieces import DOG_COLORS, Faces, dog_picture
from ...templates.graphics.geometry import Point
from ...templates.graphics.pictures import Artwork
from .gallery import Gallery
from .markup import Html, button, joined, tag
from .table import DISCARDS, PILE, TREASURE_PILE, Table, face_up_spot, hand_spot, treasure_spot

_DOG_DEPTH = 33.0  # from a tile's outer edge to the middle of a dog whose feet are on the path
_NUMBER_DEPTH = 1.0
_DOGS_APART = 0.34  # in tiles, for dogs that share one
_WIDEST_PACK = 0.8


@dataclass(frozen=True)
class Controls:
    """What can be tapped, as the action and its spoken name by spot, and which spots stand out."""

    actions: dict[str, tuple[str, str]] = field(default_factory=dict)
    picked: str | None = None
    hinted: frozenset[str] = frozenset()
    badges: dict[str, Artwork] = field(default_factory=dict)  # what tapping a spot would do
    focus: str | None = None
    glowing: str | None = None
    numbered_tiles: tuple[int, ...] = ()


@dataclass(frozen=True)
class TableView:
    faces: Faces
    gallery: Gallery
    table: Table
    controls: Controls = field(default_factory=Controls)
    emblems: dict[int, Html] = field(default_factory=dict)  # small pictures beside the dogs, by seat

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.faces.spec, self.faces.messages, self.table.you)

    def html(self) -> Html:
        players = len(self.table.hands)
        nearest = (self.table.you or 0) if self.table.nearest is None else self.table.nearest
        seats = [self._seat((nearest + offset) % players) for offset in range(players)]
        # The near side runs bottom to top and the far side top to bottom, so that the seats go round clockwise.
        near = 2 if players > 3 else 1
        return tag("div.table", self._board(), tag("div.side.near", *seats[:near]), tag("div.side.far", *seats[near:]))

    def _board(self) -> Html:
        ring, table, text = self.faces.ring, self.table, self.faces.messages.text
        discard = self._card(table.discard) if table.discard else self.gallery.show(Artwork("icon-discard"), "faint")
        piles = (
            self._spot(PILE, "card", self.gallery.show(self.faces.robber_back(), "paper.stack")),
            self._spot(DISCARDS, "card" if table.discard else "card.empty", discard),
        )
        face_up = [
            self._spot(face_up_spot(card), "card", self._card(card)) if card else tag("div.card.empty")
            for card in table.face_up
        ]
        clearing = tag(
            "div.clearing",
            tag("div.face-up", *face_up, attributes={"role": "group", "aria-label": text("tutor.face_up")}),
            tag("div.piles.on-offer" if table.offer else "div.piles", *piles),
            attributes={"style": f"width:{100 * ring.inner_radius / ring.outer_radius:.1f}%"},
        )
        marks = [self._mark("step", tile, step) for step, tile in enumerate(table.trail, 1)]
        marks += [self._mark("tile", tile, tile) for tile in self.controls.numbered_tiles if tile]
        board = tag(
            "div.board",
            tag("div.grass"),
            self.gallery.show_once("ring", self.faces.whole_ring, "ring"),
            self._spot(
                TREASURE_PILE, "card.treasure-pile", self.gallery.show(self.faces.treasure_back(), "paper.stack")
            ),
            clearing,
            tag("div.dogs", *(self._dog(seat) for seat in range(len(table.dogs)))),
            tag("div.marks", *marks, attributes={"aria-hidden": "true"}),
        )
        return tag("div.middle", board)

    def _place(self, point: Point) -> str:
        left, top = (50 + 50 * value / self.faces.ring.outer_radius for value in point)
        return f"left:{left:.1f}%;top:{top:.1f}%"

    def _mark(self, kind: str, tile: int, number: int) -> Html:
        place = self._place(self.faces.ring.point(tile, _NUMBER_DEPTH))
        return tag(f"span.mark.{kind}", str(number), attributes={"style": place})

    def _dog(self, seat: int) -> Html:
        table, messages = self.table, self.faces.messages
        tile = table.dogs[seat]
        pack = [other for other, own in enumerate(table.dogs) if own == tile]
        apart = min(_DOGS_APART, _WIDEST_PACK / max(1, len(pack) - 1))
        point = self.faces.ring.point(tile + ((len(pack) - 1) / 2 - pack.index(seat)) * apart, _DOG_DEPTH)
        where = messages.text("tutor.dog_at", dog=messages.dog_name(seat), count=table.lap - tile)
        attributes = {
            "style": f"{self._place(point)};--seat:{DOG_COLORS[seat]}",
            "data-spot": f"dog-{seat}",
            "data-from": f"dog-{seat}" if table.walker == seat else None,
            "data-tile": tile,
            "role": "img",
            "aria-label": where,
        }
        return tag("div.dog", self.gallery.show(dog_picture(seat)), attributes=attributes)

    def _card(self, card: Card) -> Html:
        label = {"role": "img", "aria-label": self.narrator.card(card)}
        front = self.gallery.show_once(face_up_spot(card), lambda: self.faces.robber(card), "paper")
        return tag("span.front", front, attributes=label)

    def _spot(self, spot: str, classes: str, *children: Html) -> Html:
        """A place that cards fly to and from, under a button if it can be tapped."""
        controls = self.controls
        states = {
            "picked": spot == controls.picked,
            "hinted": spot in controls.hinted,
            "target": spot in controls.badges or spot == controls.glowing,
        }
        cover = Html()
        if spot in controls.actions:
            action, label = controls.actions[spot]
            badge = self.gallery.show(controls.badges[spot], "badge") if spot in controls.badges else Html()
            cover = button("cover", action, badge, label=label, focus=spot == controls.focus)
        origin = next((flight.origin for flight in self.table.flights if flight.target == spot), None)
        return tag(
            ".".join(["div", classes, *(state for state, holds in states.items() if holds)]),
            *children,
            cover,
            attributes={"data-spot": spot, "data-from": origin if classes.startswith("card") else None},
        )

    def _seat(self, seat: int) -> Html:
        table = self.table
        name = self.narrator.player(seat)
        cup = self.gallery.show(Artwork("icon-winner"), "cup") if table.winner == seat else Html()
        header = tag(
            "div.owner",
            tag("span.avatar", self.gallery.show(dog_picture(seat)), self.emblems.get(seat, ""), cup),
            tag("span.name", name),
            self._treasures(seat),
        )
        hand = table.hands[seat]
        cards = [self._held(seat, card, is_newest=index == len(hand) - 1) for index, card in enumerate(hand)]
        # The empty places show how far a gang is.
        cards += [tag("div.card.empty")] * (table.gang_size - len(cards))
        slots = f"--slots:{len(cards)};--half:{(len(cards) + 1) // 2};--third:{(len(cards) + 2) // 3}"
        holder = tag("div.hand", tag("div.cards", *cards), attributes={"style": slots})
        classes = "seat.to-move" if seat == table.to_move and table.winner is None else "seat"
        attributes = {"style": f"--seat:{DOG_COLORS[seat]}", "role": "group", "aria-label": name}
        return tag("div.place", self._spot(hand_spot(seat), classes, header, holder), attributes=attributes)

    def _held(self, seat: int, card: Card, is_newest: bool) -> Html:
        spot = hand_spot(seat)
        if not self.table.shows(seat, card):
            label = {"role": "img", "aria-label": self.faces.messages.text("tutor.hidden_card")}
            return tag("div.card", self.gallery.show(self.faces.robber_back(), "paper"), attributes=label)
        origins = [flight.origin for flight in self.table.flights if (flight.card, flight.target) == (card, spot)]
        origin = next((origin for origin in origins if origin != spot and is_newest), None)
        return tag("div.card.shown" if origins else "div.card", self._card(card), attributes={"data-from": origin})

    def _treasures(self, seat: int) -> Html:
        own, text = self.table.treasures[seat], self.faces.messages.text
        is_yours = seat == self.table.you
        drawn = any(flight.target == treasure_spot(seat) for flight in self.table.flights)
        cards = [
            tag(
                "div.card",
                self.gallery.show(self.faces.treasure(gold) if is_yours else self.faces.treasure_back(), "paper"),
                attributes={"data-from": TREASURE_PILE if drawn and number == len(own) else None},
            )
            for number, gold in enumerate(own, 1)
        ]
        told = [text("count.treasure_cards", count=len(own))]
        if is_yours and own:
            cards.append(tag("span.gold", joined(self.gallery.show(Artwork("bag")), str(sum(own)))))
            told.append(text("count.bags", count=sum(own)))
        label = {"role": "img", "aria-label": self.faces.messages.listed(told)}
        return tag("div.treasures", *cards, attributes=label)
