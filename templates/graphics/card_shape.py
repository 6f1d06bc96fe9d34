"""A card's measures, which its faces, users' drawings and the sheets all go by."""

from .geometry import Box

CARD = Box(0, 0, 63, 88)
CARD_FRAME = CARD.inset(3.5)  # the white margin round it stands in for bleed
CARD_RADIUS = 3.6
DRAWING_WINDOW = Box(5.5, 21.2, 52, 52.6)  # any picture fits here: within the border, below the coat of arms
DRAWING_ROOM = Box(5.5, 5.5, 52, 68.3)  # a picture rises into this as far as its marks stay clear of the corner signs
ROBBERS_SET_MARK = Box(16.9, 3.5, 4.6, 4.6)  # beside the corner shape, where it is above any full picture
