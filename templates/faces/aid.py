"""The player aid: a turn on its front, treasure and winning on its back, told mostly in pictures."""

from ...engine import Card
from ..graphics.card_shape import CARD_FRAME, CARD_RADIUS
from ..graphics.geometry import Box
from ..graphics.layers import Face, Label, Layer, Line, Panel, Placed, icon
from ..graphics.pictures import CREAM, DARK, WHITE, Artwork
from .pieces import Faces, card_face, fan

_GREEN, _GOLD = "#b5d77f", "#ffe891"
_LEFT, _WIDTH = 5.5, 52.0
_HEADING, _CAPTION = 10.5, 7.5
_MINI_HEIGHT = 12.0
_VERDICT = 5.0


def aid_front(faces: Faces) -> Face:
    rules, say = faces.spec.rules, faces.messages.text
    first, second = (faces.robber(faces.sample(robber)) for robber in rules.cast[:2])
    crested = faces.small_robber(Card(rules.cast[1], crest=True))
    hand = [faces.robber(faces.sample(robber)) for robber in rules.cast[: min(3, rules.gang_size - 1)]]

    take = Box(_LEFT, 5.5, _WIDTH, 14.5)
    layers = [*_frame(_GREEN), _row(take), *fan([first, crested], Box(take.x + 2, take.y + 1.25, 18, _MINI_HEIGHT))]
    layers.append(Label(say("aid.take"), Box(take.x + 21, take.y + 1, 30, take.height - 2), 12))

    keep = Box(_LEFT, take.bottom + 1.5, _WIDTH, 25)
    layers += [_row(keep), *_heading("icon-keep", say("aid.keep"), keep)]
    cases = (
        [([first], "icon-yes", "aid.new"), ([second, second], "icon-no", "aid.duplicate")] if rules.plain_copies else []
    )
    cases += [([crested], "icon-no", "aid.crest")] if rules.crest_copies else []
    column = keep.width / len(cases)
    for number, (cards, verdict, caption) in enumerate(cases):
        place = Box(keep.x + number * column + column / 2 - 7.5, keep.y + 8.3, 13, _MINI_HEIGHT)
        layers += fan(cards, place)
        layers.append(icon(verdict, (place.right - 0.5, place.bottom - 3), _VERDICT + 1))
        layers.append(_caption(say(caption), Box(keep.x + number * column + 1, place.bottom, column - 2, 4.2)))

    give = Box(_LEFT, keep.bottom + 1.5, _WIDTH, 34.5)
    new, double = (Box(give.x + 1.2, give.y + top, 16, _MINI_HEIGHT) for top in (8.1, 21.8))
    layers += [_row(give), *_heading("icon-give", say("aid.give"), give)]
    layers.append(Line(((give.x + 1.5, double.y - 0.85), (give.right - 1.5, double.y - 0.85)), width=0.15))
    layers += [*fan(hand, new), *fan([second, second], double)]
    layers += [icon("icon-arrow", (row.right + 3.2, row.y + 3.5), 4.5) for row in (new, double)]
    words = Box(new.right + 1, 0, give.right - new.right - 2, 6.2)
    layers.append(icon("dog-1", (words.x + 9, new.y + 3.1), 6.6))
    layers += [icon("icon-paw", (words.x + 15.5 + step * 5.6, new.y + 3.2), 4.8) for step in range(len(hand))]
    layers.append(_caption(say("aid.steps"), words.moved(0, new.y + 6.4)))
    layers.append(icon("icon-discard", (words.centre[0], double.y + 3.6), 7.5))
    layers.append(_caption(say("aid.discard"), Box(words.x, double.y + 7.2, words.width, 5)))
    return card_face("aid", "aid", layers)


def aid_back(faces: Faces) -> Face:
    rules, say = faces.spec.rules, faces.messages.text
    treasure = faces.treasure_back()
    gang = [faces.robber(faces.sample(robber)) for robber in rules.cast[: rules.gang_size]]
    castle, ganged = (Box(_LEFT, top, _WIDTH, 20.5) for top in (5.5, 27.5))
    win = Box(_LEFT, 49.5, _WIDTH, 33)

    layers = [*_frame(_GOLD), _row(castle), _row(ganged), _row(win)]
    layers += [icon("icon-paw", (castle.x + x, castle.y + 9.5), 5) for x in (5, 11)]
    layers.append(icon("icon-castle", (castle.x + 22, castle.y + 7.5), 13))
    layers += fan(gang, Box(ganged.x + 1.5, ganged.y + 1.5, 31, _MINI_HEIGHT))
    for row, caption in ((castle, say("aid.castle")), (ganged, say("aid.gang", size=rules.gang_size))):
        layers.append(icon("icon-arrow", (row.x + 36.3, row.y + 7.5), 5.5))
        layers += fan([treasure], Box(row.x + 40, row.y + 1.5, 10, _MINI_HEIGHT))
        layers.append(Label(caption, Box(row.x + 1, row.y + 14, row.width - 2, 6), 9))

    layers += _heading("icon-winner", say("aid.win"), win)
    cards, gold = Box(win.x + 1, win.y + 9.5, 21, 14), Box(win.x + 30, win.y + 9.5, 20.5, 14)
    layers += fan([treasure] * rules.winning_treasures, cards.inset(1))
    layers.append(_caption(say("aid.or"), Box(cards.right - 0.5, cards.y, gold.x - cards.right + 1, cards.height)))
    layers.append(Label(f"{rules.winning_gold}×", Box(gold.x, gold.y, 10.5, gold.height), 15))
    layers.append(Placed(Artwork("bag"), Box(gold.x + 10.5, gold.y, 10, gold.height)))
    totals = say("count.treasure_cards", count=rules.winning_treasures), say("count.bags", count=rules.winning_gold)
    for box, total in zip((cards, gold), totals, strict=True):
        layers.append(Label(total, Box(box.x, box.bottom + 0.3, box.width, 8), 8.5))
    return card_face("aid-back", "aid", layers)


def _frame(color: str) -> list[Layer]:
    return [Panel(CARD_FRAME, color, DARK, CARD_RADIUS, 0.6)]


def _row(box: Box) -> Layer:
    return Panel(box, WHITE, DARK, 2.2, 0.25)


def _heading(emblem: str, text: str, row: Box) -> list[Layer]:
    return [
        Panel(Box(row.x + 0.6, row.y + 0.6, row.width - 1.2, 7), CREAM, radius=1.7),
        icon(emblem, (row.x + 5.5, row.y + 4.1), 6.8),
        Label(text, Box(row.x + 10.5, row.y + 0.8, row.width - 12, 6.6), _HEADING, align="left"),
    ]


def _caption(text: str, box: Box) -> Layer:
    return Label(text, box, _CAPTION)
