"""The pictures of the steps on the first sheet, put together from the real pieces."""

from ....templates.faces.pieces import Faces, fan
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Layer, Line, Panel, Placed, icon, placed
from ....templates.graphics.pictures import DARK, WHITE, Artwork
from ...layout.paper import Paper
from .cutouts import hideout, lid

WIDTH, HEIGHT = 58.0, 27.0
_CUT = "#c8202f"


def _figure(*layers: Layer) -> Face:
    return Face("quick-step", "diagram", WIDTH, HEIGHT, layers)


def _paper(box: Box) -> Panel:
    return Panel(box, WHITE, DARK, 0, 0.25)


def _robbers(faces: Faces, count: int) -> list[Face]:
    cast = faces.spec.rules.cast
    return [faces.unnamed(faces.robber(faces.sample(cast[number % len(cast)]))) for number in range(count)]


def cutting_robbers(faces: Faces) -> Face:
    cells = [Box(1 + number * 14, 1, 14, 19.5) for number in range(4)]
    layers: list[Layer] = [_paper(Box(1, 1, 56, 19.5))]
    layers += [Inset(card, cell.inset(1.2)) for card, cell in zip(_robbers(faces, 4), cells, strict=True)]
    for cell in cells[1:]:
        layers += [Line(((cell.x, 1), (cell.x, 20.5)), _CUT, 0.5), icon("icon-scissors", (cell.x, 23), 8, -90)]
    return _figure(*layers)


def folding_treasures(faces: Faces) -> Face:
    """An open strip, and the folded one being cut."""
    card, back = Box(0, 0, 8.4, 11.7), faces.treasure_back()
    deck = faces.spec.rules.treasure_deck()
    fronts = [faces.unnamed(faces.treasure(deck[len(deck) * third // 3])) for third in range(3)]
    layers: list[Layer] = [_paper(Box(0.3, 1.5, 3 * card.width, 2 * card.height))]
    layers.append(_paper(Box(32.5, 7, 3 * card.width, card.height)))
    for number, front in enumerate(fronts):
        open_place, folded_place = card.moved(0.3 + number * card.width, 1.5), card.moved(32.5 + number * card.width, 7)
        layers += [Inset(back, open_place, 180), Inset(front, open_place.moved(0, card.height))]
        layers.append(Inset(front, folded_place))
    layers.append(Line(((0, 1.5 + card.height), (26, 1.5 + card.height)), DARK, 0.4, (1.2, 0.8)))
    for x in (32.5 + card.width, 32.5 + 2 * card.width):
        layers += [Line(((x, 7), (x, 7 + card.height)), _CUT, 0.5), icon("icon-scissors", (x, 22), 8, -90)]
    return _figure(*layers, icon("icon-arrow", (29.2, 13), 5))


def folding_a_hideout(faces: Faces, paper: Paper) -> Face:
    """As it is cut out, and from its owner's side with cards in the fold."""
    flat = Box(0.3, 1, 25, 25 * paper.height / 3 / (paper.width / 2))
    wall = Box(32.5, 3, 25, 20)
    flap = Box(wall.x, wall.bottom - 5, wall.width, 5)
    return _figure(
        _paper(flat),
        Inset(faces.unnamed(hideout(faces, paper)), flat),
        icon("icon-arrow", (29.2, 13), 5),
        _paper(wall),
        *fan(_robbers(faces, 3), Box(wall.x + 1.5, wall.y + 2, wall.width - 3, 16)),
        _paper(flap),
        *(icon("icon-paw", (x, flap.centre[1]), 2.5, -90) for x in (flap.x + 3, flap.right - 3)),
    )


def covered_pile(faces: Faces, paper: Paper) -> Face:
    """The lid on the pile, and the lowest card on its way out."""
    cover = faces.unnamed(lid(faces, paper))
    card = Box(0.3, 1, 16.5, 16.5 * cover.height / cover.width)
    lowest = card.moved(8, 2.2)
    face_up = fan(_robbers(faces, 2), Box(30, 3.5, 27.7, 19.5))
    pile = (_paper(card.moved(shift, shift)) for shift in (1.5, 1, 0.5, 0))
    return _figure(_paper(lowest), *pile, Inset(cover, card), icon("icon-arrow", (24.5, 13), 8), *face_up)


def filling_the_sock(faces: Faces) -> Face:
    return _figure(
        *fan([faces.treasure_back()] * 3, Box(2, 5, 24, 17)),
        icon("icon-arrow", (30.5, 13), 7),
        Placed(Artwork("sock"), Box(33, 0, 25, HEIGHT)),
    )


def things_on_the_castle(faces: Faces) -> Face:
    return _figure(
        Placed(Artwork("small-things"), Box(0, 0, 27, HEIGHT)),
        icon("icon-arrow", (30.5, 13), 7),
        placed(faces.castle_sign(), Box(35, 2, 23, 23)),
    )
