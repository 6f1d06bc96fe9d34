"""What the ring and the seats are both drawn with: cards, and spots that can be tapped or marked."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ...engine import Card
from ...pages.gallery import Gallery
from ...pages.lettering import if_it_fits, name_plate
from ...pages.markup import Html, button, tag
from ...templates.edition.narration import Narrator
from ...templates.faces.pieces import Faces
from ...templates.graphics.pictures import Artwork
from .controls import NO_CONTROLS, Controls
from .table import Table

_STAMPS = {"look": Artwork("icon-look"), "right": Artwork("icon-yes"), "wrong": Artwork("icon-no")}


@dataclass(frozen=True)
class TableParts:
    faces: Faces
    gallery: Gallery
    table: Table
    controls: Controls

    @cached_property
    def narrator(self) -> Narrator:
        return Narrator(self.faces.spec, self.faces.messages, self.table.you)

    def remembered(self, key: object, draw: Callable[[], Html]) -> Html:
        """Most of a table lies still through the frames of a move, and looks alike on all tablets.

        `key` holds all that `draw` depends on. Frames have no controls, so a table with any is drawn afresh.
        """
        return draw() if self._has_controls else self.gallery.lately(key, draw)

    @cached_property
    def _has_controls(self) -> bool:
        return self.controls != NO_CONTROLS

    def front(self, card: Card, named_with: tuple[Card, ...] = ()) -> Html:
        """An edition's own robbers always show their names. Ours, side by side, do if all of them can."""

        def draw() -> Html:
            label = {"role": "img", "aria-label": self.narrator.card(card)}
            paper = self.gallery.show(self.faces.robber(card), "paper")
            return tag("span.front", paper, self._name(card, named_with), attributes=label)

        return self.gallery.once((card, named_with), draw)

    def _name(self, card: Card, named_with: tuple[Card, ...]) -> Html:
        name = self.faces.name(card.robber)
        if self.faces.has_own_robbers:
            return name_plate(name)
        fellows = tuple(self.faces.name(each.robber) for each in named_with)
        return if_it_fits(name, "ribbon", fellows) if fellows else Html()

    def back(self, of_treasure: bool = False, classes: str = "paper") -> Html:
        face = self.faces.treasure_back if of_treasure else self.faces.robber_back
        return self.gallery.once(("back", of_treasure, classes), lambda: self.gallery.show(face(), classes))

    def mark(self, spot: str) -> Html:
        """A frame round whatever this is put into, with a tick, a cross or a magnifying glass."""
        mark = self.controls.marks.get(spot)
        if mark is None:
            return Html()
        return tag(f"span.mark.is-{mark}", self.gallery.show(_STAMPS[mark], "stamp") if mark in _STAMPS else "")

    def spot(self, spot: str, classes: str, *children: Html, style: str | None = None) -> Html:
        """A place that cards fly to and from, under a button if it can be tapped."""
        origins = (flight.origin for flight in self.table.flights if flight.target == spot and flight.place is None)
        attributes = {"data-spot": spot, "data-from": next(origins, None)}
        if not self._has_controls:
            return tag(f"div.{classes}", *children, attributes=attributes)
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
        drops = json.dumps(controls.drops[spot]) if spot in controls.drops else None
        attributes |= {"data-drops": drops, "style": style}
        selector = ".".join(["div", classes, *(state for state, holds in states.items() if holds)])
        return tag(selector, *children, self.mark(spot), cover, attributes=attributes)
