"""The player aid: a turn on its front, treasure and winning on its back, told mostly in pictures."""

from ...engine import Card
from ..graphics.card_shape import CARD_FRAME, CARD_RADIUS
from ..graphics.geometry import Box
from ..graphics.layers import Face, Label, Layer, Line, Panel, Placed, icon, placed
from ..graphics.pictures import CREAM, DARK, WHITE, Artwork
from .pieces import Faces, card_face, fan

_GREEN, _GOLD = "#b5d77f", "#ffe891"
_LEFT, _WIDTH = 5.0, 53.0
_HEADING, _CAPTION = 11.5, 10
_TWO_LINES = 8.1
_MINI_HEIGHT = 10.4
_VERDICT = 5.0


def aid_front(faces: Faces) -> Face:
    rules, say = faces.spec.rules, faces.messages.text
    first, second = (_mini(faces, robber) for robber in rules.cast[:2])
    crested = faces.unnamed(faces.small_robber(Card(rules.cast[1], crest=True)))
    hand = [_mini(faces, robber) for robber in rules.cast[: min(3, rules.gang_size - 1)]]

    take = Box(_LEFT, 5, _WIDTH, 12)
    layers = [*_frame(_GREEN), _row(take), *fan([first, crested], Box(take.x + 1.2, take.y + 0.8, 16, _MINI_HEIGHT))]
    layers.append(Label(say("aid.take"), Box(take.x + 18, take.y + 1, take.width - 19, take.height - 2), _HEADING))

    keep = Box(_LEFT, take.bottom + 1, _WIDTH, 26.2)
    layers += [_row(keep), *_heading("icon-keep", say("aid.keep"), keep)]
    cases = (
        [([first], "icon-yes", "aid.new"), ([second, second], "icon-no", "aid.duplicate")] if rules.plain_copies else []
    )
    cases += [([crested], "icon-no", "aid.crest")] if rules.crest_copies else []
    column = keep.width / len(cases)
    for number, (cards, verdict, caption) in enumerate(cases):
        left = keep.x + number * column
        place = Box(left + column / 2 - 7.5, keep.y + 7.3, 12, _MINI_HEIGHT)
        layers += fan(cards, place)
        layers.append(icon(verdict, (place.right - 0.5, place.bottom - 3), _VERDICT + 1))
        layers.append(_caption(say(caption), Box(left + 0.6, place.bottom, column - 1.2, _TWO_LINES)))

    give = Box(_LEFT, keep.bottom + 1, _WIDTH, 37.8)
    new, double = (Box(give.x + 1.2, give.y + top, 14, _MINI_HEIGHT) for top in (7.3, 26.7))
    layers += [_row(give), *_heading("icon-give", say("aid.give"), give)]
    layers.append(Line(((give.x + 1.5, double.y - 0.6), (give.right - 1.5, double.y - 0.6)), width=0.15))
    layers += [*fan(hand, new), *fan([second, second], double._replace(width=11))]
    layers.append(icon("icon-arrow", (new.right + 3.5, new.centre[1]), 5))
    layers.append(placed(faces.dog_picture(0), Box.around((new.right + 11.5, new.centre[1]), 10, 10)))
    layers += [icon("icon-paw", (new.right + 19.5 + step * 6, new.centre[1]), 5.4) for step in range(len(hand))]
    layers.append(_caption(say("aid.steps"), Box(give.x + 0.8, new.bottom, give.width - 1.6, _TWO_LINES)))
    layers.append(icon("icon-discard", (double.x + 15.5, double.centre[1]), 8))
    layers.append(_caption(say("aid.discard"), Box(double.x + 20, double.y, give.width - 22, double.height)))
    return card_face("aid", "aid", layers)


def aid_back(faces: Faces) -> Face:
    rules, say = faces.spec.rules, faces.messages.text
    treasure = faces.treasure_back()
    gang = [_mini(faces, robber) for robber in rules.cast[: rules.gang_size]]
    castle, ganged = (Box(_LEFT, top, _WIDTH, 21.5) for top in (5, 27.5))
    win = Box(_LEFT, 50, _WIDTH, 33)

    layers = [*_frame(_GOLD), _row(castle), _row(ganged), _row(win)]
    layers += [icon("icon-paw", (castle.x + x, castle.y + 9.5), 5) for x in (5, 11)]
    layers.append(placed(faces.castle_sign(), Box.around((castle.x + 22, castle.y + 7.5), 13, 13)))
    layers += fan(gang, Box(ganged.x + 1.5, ganged.y + 1.5, 31, 12))
    for row, caption in ((castle, say("aid.castle")), (ganged, say("aid.gang", size=rules.gang_size))):
        layers.append(icon("icon-arrow", (row.x + 36.3, row.y + 7.5), 5.5))
        layers += fan([treasure], Box(row.x + 40, row.y + 1.5, 10, 12))
        layers.append(_caption(caption, Box(row.x + 0.8, row.y + 13.3, row.width - 1.6, _TWO_LINES)))

    layers += _heading("icon-winner", say("aid.win"), win)
    cards, gold = Box(win.x + 1, win.y + 8.5, 20, 14), Box(win.x + 31, win.y + 8.5, 20.5, 14)
    layers += fan([treasure] * rules.winning_treasures, cards.inset(1))
    layers.append(_caption(say("aid.or"), Box(cards.right - 0.5, cards.y, gold.x - cards.right + 1, cards.height)))
    layers.append(Label(f"{rules.winning_gold}×", Box(gold.x, gold.y, 10.5, gold.height), 15))
    layers.append(Placed(Artwork("bag"), Box(gold.x + 10.5, gold.y, 10, gold.height)))
    totals = say("count.treasure_cards", count=rules.winning_treasures), say("count.bags", count=rules.winning_gold)
    for left, total in zip((win.x + 0.8, win.centre[0] + 0.6), totals, strict=True):
        layers.append(_caption(total, Box(left, cards.bottom + 0.8, win.width / 2 - 1.4, _TWO_LINES)))
    return card_face("aid-back", "aid", layers)


def _mini(faces: Faces, robber: str) -> Face:
    return faces.unnamed(faces.robber(faces.sample(robber)))


def _frame(color: str) -> list[Layer]:
    return [Panel(CARD_FRAME, color, DARK, CARD_RADIUS, 0.6)]


def _row(box: Box) -> Layer:
    return Panel(box, WHITE, DARK, 2.2, 0.25)


def _heading(emblem: str, text: str, row: Box) -> list[Layer]:
    return [
        Panel(Box(row.x + 0.6, row.y + 0.6, row.width - 1.2, 6.2), CREAM, radius=1.7),
        icon(emblem, (row.x + 4.2, row.y + 3.7), 6),
        Label(text, Box(row.x + 8.2, row.y + 0.7, row.width - 9, 6), _HEADING, align="left"),
    ]


def _caption(text: str, box: Box) -> Layer:
    return Label(text, box, _CAPTION)
