"""Sheets of paper, and how much of them a home printer reaches."""

from typing import NamedTuple

from ...templates.graphics.geometry import Box

UNPRINTABLE = 6.35
BAND = 4.0  # along two opposite edges, for the sheet's label and its check ruler
MARGIN_MARK = 2.4
# Pieces keep this far from the two edges with bands, and from the other two.
BANDED_MARGIN = UNPRINTABLE + BAND + MARGIN_MARK + 0.25
PLAIN_MARGIN = 7.6


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def printable(self) -> Box:
        # A hair more than needed, for the width of a stroke.
        return self.box.inset(UNPRINTABLE + 0.15)

    def holds(self, width: float, height: float, least_margin: float = 0) -> bool:
        """Whether something of this size, centred, leaves room for the label and the ruler."""
        margins = sorted(((self.width - width) / 2, (self.height - height) / 2))
        return margins[0] >= max(PLAIN_MARGIN, least_margin) and margins[1] >= BANDED_MARGIN


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}
# Two large cards are just small enough to lie side by side in the ring.
CARD_SIZES = {"poker": (63.0, 88.0), "mini": (44.0, 63.0), "large": (84.0, 117.0), "demo": (126.0, 176.0)}
