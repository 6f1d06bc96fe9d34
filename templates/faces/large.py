"""Cards for low vision: a figure on plain white, a broad border in its colour, and few signs, all of them large."""

from ...engine import Card
from ..edition.own_pictures import TREASURE
from ..graphics.card_shape import CARD, CARD_FRAME, CARD_RADIUS, ROBBERS_SET_MARK
from ..graphics.geometry import Box
from ..graphics.layers import Face, Label, Layer, Panel, Placed
from ..graphics.pictures import BLACK, DARK, WHITE, Artwork, Drawing
from .hero import hero
from .pieces import Faces, card_face, heap_of_bags

_PURPLE = "#543877"
_WINDOW = Box(8, 8, 47, 61)
_FIGURE = Box.around((31.5, 40.6), 55.4, 77.4)  # a whole card's box, shrunk so that the figure clears the border
_DISC = Box(3.5, 3.5, 17, 17)
_CREST = Box(39.6, 2.6, 21.4, 25)
_NAME = Box(5.5, 73, 52, 11)
_GOLD = Box(8.5, 73, 46, 11)  # clear of a set's number
_NUMERAL = Box(8, 8, 47, 25)
_BAGS = Box(9, 32, 45, 36)


class LargeFaces(Faces):
    """Designed at the usual size, like all faces, and printed a third larger."""

    def robber(self, card: Card) -> Face:
        robber, portrait = self.spec.robbers[card.robber], self.portrait(card.robber)
        figure: Layer
        if isinstance(portrait, Drawing):
            signs = (_DISC, ROBBERS_SET_MARK, _CREST) if card.crest else (_DISC, ROBBERS_SET_MARK)
            figure = hero(portrait, _WINDOW.inset(1), signs)
        else:
            figure = Placed(portrait, _FIGURE if portrait.part else Box.around((31.5, 46), 42, 42))
        layers: list[Layer] = [
            Panel(CARD_FRAME, WHITE, radius=CARD_RADIUS),
            figure,
            Placed(Artwork("large-frame", robber.color), CARD),
            Panel(_DISC, WHITE, DARK, _DISC.width / 2, 0.8),
            Placed(Artwork(f"shape-{robber.shape}", robber.color), _DISC.inset(2)),
            Label(self.name(robber.id), _NAME, 26, color=BLACK),
        ]
        if card.crest:
            layers.append(Placed(Artwork("crest"), _CREST))
        return card_face(str(card), "robber", layers)

    def small_robber(self, card: Card) -> Face:
        """Its coat of arms is large enough already."""
        return self.robber(card)

    def treasure(self, bags: int) -> Face:
        own = self.own(TREASURE)
        layers: list[Layer] = [
            Panel(CARD_FRAME, WHITE, radius=CARD_RADIUS),
            Placed(Artwork("large-frame", _PURPLE), CARD),
            Label(str(bags), _NUMERAL, 60, color=BLACK),  # a larger one would show through the back
            *([Placed(own, _BAGS)] if own else heap_of_bags(bags, _BAGS, Artwork("bag"))),
            Label(self.messages.text("count.bags", count=bags), _GOLD, 22, color=BLACK),
        ]
        return card_face(f"treasure-{bags}", "treasure", layers)
