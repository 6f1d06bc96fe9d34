"""The pictures that children know their own sign by."""

from ...templates.graphics.card_shape import CARD
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Placed
from ...templates.graphics.pictures import Artwork

_FIGURE = Box(3, 11, 57, 64)  # where a robber stands on its card


def _figure(robber: str) -> Face:
    cropped = Placed(Artwork(f"robber-{robber}", part="figure"), CARD.moved(-_FIGURE.x, -_FIGURE.y))
    return Face(robber, "picture", _FIGURE.width, _FIGURE.height, (cropped,))


# Ours rather than the edition's, so that a child's sign outlasts a change of spec. These ids are stored.
PICTURES: dict[str, Face | Artwork] = {
    **{name: _figure(name) for name in ("fox", "owl", "hare", "badger", "boar", "hedgehog")},
    "count": Artwork("count"),
    "castle": Artwork("icon-castle"),
    "bag": Artwork("bag"),
    "crest": Artwork("crest"),
    "cup": Artwork("icon-winner"),
    "paw": Artwork("icon-paw"),
}
