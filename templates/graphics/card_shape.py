"""A card's measures, which its faces, users' drawings and the sheets all go by."""

from .geometry import Box

CARD = Box(0, 0, 63, 88)
CARD_FRAME = CARD.inset(3.5)  # the white margin round it stands in for bleed
CARD_RADIUS = 3.6
DRAWING_WINDOW = Box(6.5, 22, 50, 50.5)  # below the corner shape and the coat of arms
