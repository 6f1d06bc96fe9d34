"""A robber card for a child to draw on."""

from dataclasses import replace
from itertools import dropwhile

from ...engine import Card
from ..graphics.layers import Face, Layer, Line, Placed
from ..graphics.pictures import Artwork
from .pieces import Faces

_FRAMES = ("robber-frame", "large-frame")
_NAME_LINE = Line(((15, 82.3), (48, 82.3)), dash=(0.5, 0.7))


def blank_robber(faces: Faces, card: Card) -> Face:
    """All that play needs of the card, which is its frame and what lies on that, with a line in the name's place."""
    unnamed = faces.unnamed(faces.robber(card))
    above_the_picture = dropwhile(lambda layer: not _is_the_frame(layer), unnamed.layers)
    return replace(unnamed, layers=(*above_the_picture, _NAME_LINE))


def _is_the_frame(layer: Layer) -> bool:
    return isinstance(layer, Placed) and isinstance(layer.picture, Artwork) and layer.picture.name in _FRAMES
