"""The pictures that children know their own sign by, and those that make up a password."""

from ...templates.graphics.card_shape import CARD
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Placed
from ...templates.graphics.pictures import Artwork

PICTURES_IN_A_SIGN, PICTURES_IN_A_PASSWORD = 3, 2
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

# None is like a sign's, and each can be told by its outline on a card that is printed in black. These ids are stored.
_COLORS = {
    "heart": "#e2574c",
    "star": "#f6c945",
    "moon": "#ffe891",
    "flower": "#f2a0c4",
    "drop": "#6bb8d9",
    "bolt": "#f0932b",
    "circle": "#5f9e45",
    "triangle": "#a07cc0",
    "square": "#3f7fbf",
    "cross": "#c08a4f",
    "diamond": "#7fd1b9",
    "hexagon": "#c2b9ae",
}
SECRET_PICTURES = {shape: Artwork(f"shape-{shape}", color) for shape, color in _COLORS.items()}
