"""Pictures of the game in play, put together from the real faces."""

from collections.abc import Iterable
from dataclasses import replace

from ....engine import Card, Game
from ....templates.edition import own_pictures
from ....templates.faces.framed import own_cover
from ....templates.faces.large import LargeFaces
from ....templates.faces.pieces import Faces, fan, trimmed
from ....templates.faces.ring import TILE_DEPTH
from ....templates.graphics.card_shape import CARD
from ....templates.graphics.geometry import Box, Point, turned
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, Placed, icon, placed
from ....templates.graphics.pictures import CREAM, DARK, WHITE, Artwork
from ...layout.flow import GOLD, TAN, Block, numbered_disc
from ...layout.paper import CARD_SIZES
from .examples import GIVER, RECEIVER, Example

COVER = Box(0, 0, 180, 90)
_EXAMPLE_CARDS = 19.5
_GIVERS_CARD = Box(12.5, 0, 13.5, _EXAMPLE_CARDS)
_TRACK_TILES = 5
_TRACK_HEIGHT = 14.0
_BETWEEN_PANELS = 10.0
_BUBBLE = 7.0  # its height
_INNER_RADIUS = 115.0
_CALLOUT, _LARGE_CALLOUT = 23.0, 30.0  # at the table's scale


def cover(faces: Faces) -> Face:
    own, title = faces.own(own_pictures.COVER), faces.messages.text("game.title")
    layers = (
        Placed(Artwork("cover"), COVER),
        *(own_cover(own, title, COVER) if own else _our_cover(faces, title)),
        Line((*COVER.corners, COVER.corners[0]), DARK, 1.2),
    )
    return Face("cover", "diagram", COVER.width, COVER.height, layers, COVER.corners)


def _our_cover(faces: Faces, title: str) -> list[Layer]:
    """Robin and his band, under the title."""
    layers: list[Layer] = []
    for robber, x in zip(faces.stars(), (58, 122, 35.5, 145, 14.5, 166.5), strict=False):
        portrait = faces.portrait(robber)
        if isinstance(portrait, Artwork) and portrait.part:
            layers.append(Placed(portrait, Box.around((x, 72), 31, 43.3)))
        else:  # a drawing is not cut out, so it comes on its card
            layers.append(
                Inset(trimmed(faces.robber(faces.sample(robber))), Box.around((x, 72), 20, 28), (x - 90) / 12)
            )
    layers.append(Placed(Artwork("robin"), Box.around((90, 58.5), 42, 58.8)))
    banner = Box.around((90, 15.5), 94, 21)
    return [*layers, Panel(banner, CREAM, DARK, 8, 0.7), Label(title, banner.inset(2.5), 40)]


def _lying(card: Face, centre: Point, zoom: float) -> Inset:
    face = trimmed(card)
    return Inset(face, Box.around(centre, face.width * zoom, face.height * zoom))


def _pile(back: Face, centre: Point, zoom: float) -> list[Layer]:
    return [_lying(back, (centre[0] + shift, centre[1] + shift), zoom) for shift in (3, 1.5, 0)]


def table(faces: Faces, game: Game) -> Face:
    """The table as it is set up, with a number at each step of the set-up."""
    ring = faces.ring
    # A long ring is drawn smaller, or the cards would be specks beside it.
    scale = min(1, _INNER_RADIUS / ring.inner_radius)
    radius, inner_radius = ring.outer_radius * scale, ring.inner_radius * scale
    is_large = isinstance(faces, LargeFaces)
    zoom = CARD_SIZES["large"][0] / CARD.width if is_large else 1
    width, height = CARD.width * zoom, CARD.height * zoom
    x, y = radius, max(radius, 1.5 * height + 2) if is_large else radius
    layers: list[Layer] = [Inset(faces.whole_ring(), Box.around((x, y), 2 * radius, 2 * radius))]
    for seat in range(game.players):
        pawn = Box.around((x + (seat - (game.players - 1) / 2) * 30, max(18, y - inner_radius - 8)), 28, 36)
        layers += [Panel(pawn, WHITE, DARK, 3, 0.9), placed(faces.dog_picture(seat), pawn.inset(1))]
    layers += [icon("icon-arrow", turned((x, y - radius - 8), angle, (x, y)), 24, angle) for angle in (45, 225)]
    beside_ring = 2 * radius + width / 2 - 3.5
    treasures, discards = (beside_ring, height / 2 + 4), (beside_ring, 2 * radius - height / 2 - 4)
    places = [turned((x, y - radius + 2), -40, (x, y)), (x, pawn.bottom + 14)]
    if is_large:  # the ring has no room for the pile, so all three lie in a column beside it
        robbers, first_face_up = (beside_ring + 8, y), x - width / 2
        treasures, discards = (robbers[0], y - height - 2), (robbers[0], y + height + 2)
        places += [(left - width / 2 - 2, middle + height / 2 - 22) for left, middle in (robbers, treasures, discards)]
    else:
        robbers, first_face_up = (x - width - 1, y), x
        places += [(x, y + 58), (beside_ring, treasures[1] + 58), (beside_ring, discards[1] - 56)]
    for number, card in enumerate(game.face_up):
        layers.append(_lying(faces.robber(card), (first_face_up + number * width, y), zoom))
    layers += [*_pile(faces.robber_back(), robbers, zoom), *_pile(faces.treasure_back(), treasures, zoom)]
    layers.append(Panel(Box.around(discards, 56 * zoom, 81 * zoom), None, TAN, 4, 1.2))
    layers.append(icon("icon-discard", discards, 42 * zoom))
    callout = _LARGE_CALLOUT if is_large else _CALLOUT
    for number, centre in enumerate(places, 1):
        disc, label = numbered_disc(number, Box.around(centre, callout, callout))
        layers += [Panel(disc.box, GOLD, DARK, disc.radius, 1.1), label]
    return Face("table", "diagram", treasures[0] + width / 2 + 1.5, 2 * y, tuple(layers))


def _cards(faces: Faces, cards: Iterable[Card], box: Box) -> list[Inset]:
    return fan([faces.small_robber(card) for card in cards], box)


def choice(faces: Faces, game: Game, width: float) -> Block:
    """The face-up cards, and the two things that can be done with one of them."""
    row = Box(0, 0, width, 23)
    left = width * 0.25
    right = width * 0.75
    fork = row.bottom + 2
    ways = Box(0, fork + 8, width, 11)
    marks: list[Layer] = [*_cards(faces, game.face_up, row)]
    marks.append(Line(((left, row.bottom - 1), (left, fork), (right, fork), (right, row.bottom - 1)), DARK, 0.5))
    for x, side, key in ((left - 2, -1, "keep"), (right + 2, 1, "give")):
        marks.append(icon("icon-arrow", (width / 2 + side * 4, fork + 4.2), 7, 90 - side * 45))
        marks.append(icon(f"icon-{key}", (x, ways.centre[1] - 1), ways.height + 1))
        word = faces.messages.text(f"rules.{key}_word")
        marks.append(Label(word, Box.around((x, ways.bottom + 2), width / 2 + 2, 5), 11))
    return Block(ways.bottom + 4.5, tuple(marks))


def _tag(faces: Faces, key: str, under: Box) -> list[Layer]:
    """A small name plate over the lower edge of some cards."""
    plate = Box.around((under.centre[0], under.bottom - 1.8), min(under.width + 4, 22), 4.4)
    return [Panel(plate, WHITE, DARK, 2.2, 0.25), Label(faces.messages.text(f"rules.{key}"), plate.inset(0.3), 9)]


def keep_attempt(faces: Faces, example: Example, width: float) -> Block:
    """A card on its way into a hand, with the engine's verdict on it."""
    height = _EXAMPLE_CARDS + 2
    card = Box(1, 0, 13.5, height)
    hand = Box(card.right + 10, 0, width - card.right - 10, height)
    verdict = "icon-no" if example.broken_rule else "icon-yes"
    marks: tuple[Layer, ...] = (
        *_cards(faces, [example.card], card),
        icon(verdict, (card.right + 5, height / 2 - 4), 8),
        icon("icon-arrow", (card.right + 5, height / 2 + 4.5), 6),
        *_cards(faces, example.before.hands[GIVER], hand),
        *_tag(faces, "your_hand", hand),
    )
    return Block(height, marks)


def before_and_after(faces: Faces, example: Example, width: float) -> Block:
    panel = (width - _BETWEEN_PANELS) / 2
    before, after = (moment(faces, example, panel, done) for done in (False, True))
    arrow = icon("icon-arrow", (width / 2, before.height / 2 + 1), _BETWEEN_PANELS - 2)
    return Block(before.height, (arrow, before.at(0, 0), after.at(width - panel, 0)))


def moment(faces: Faces, example: Example, width: float, done: bool) -> Block:
    """The table before an example's move or after it, in a frame that says which."""
    scene = {"give": _gift, "keep": _gang, "refuse": _refusal}[example.move.action](faces, example, width - 4, done)
    height, tab = scene.height + 6, Box(3, 0, 19, 4.4)
    frame = Panel(Box(0, 2.2, width, height - 2.2), CREAM, TAN, 2.5, 0.3)
    name = Label(faces.messages.text("rules.after" if done else "rules.before"), tab.inset(0.2), 9)
    return Block(height, (frame, Panel(tab, WHITE, TAN, 2.2, 0.3), name, scene.at(2, 4.6)))


def _player(faces: Faces, seat: int, x: float) -> list[Layer]:
    name = Label(faces.messages.dog_name(seat), Box(x - 1, _EXAMPLE_CARDS - 3.4, 14, 3.8), 9)
    return [placed(faces.dog_picture(seat), Box(x, 0.3, 12, _EXAMPLE_CARDS - 3.6)), name]


def _with_hand(faces: Faces, game: Game, left: float, right: float) -> list[Layer]:
    """The receiver, and their cards."""
    hand = game.hands[RECEIVER]
    row = Box(left + 13, 0, min(right - left - 13, 14 * len(hand)), _EXAMPLE_CARDS)
    return [*_player(faces, RECEIVER, left), *_cards(faces, hand, row)]


def _gift(faces: Faces, example: Example, width: float, done: bool) -> Block:
    game = example.after if done else example.before
    duplicate = example.event("duplicate") if done else None
    is_crowded = duplicate and len(game.hands[RECEIVER]) > 1
    marks = [*_player(faces, GIVER, 0), *_with_hand(faces, game, 20 if is_crowded else 33, width)]
    if not done:
        marks += [*_cards(faces, [example.card], _GIVERS_CARD), icon("icon-arrow", (29, _EXAMPLE_CARDS / 2), 5)]
    elif duplicate:
        marks += _discards(faces, duplicate.cards[:1], Box(width - 18, 0, 16, _EXAMPLE_CARDS))
    elif example.event("treasure"):
        marks += fan([faces.treasure_back()], _GIVERS_CARD)
    track = _track(faces, example, width, done)
    return Block(_EXAMPLE_CARDS + 1.5 + track.height, (*marks, track.at(0, _EXAMPLE_CARDS + 1.5)))


def _refusal(faces: Faces, example: Example, width: float, done: bool) -> Block:
    marks = [*_player(faces, GIVER, 0), *_with_hand(faces, example.after if done else example.before, 33, width)]
    if not done:
        marks += _discards(faces, [example.card], Box(14.5, 0, 16, _EXAMPLE_CARDS))
    said = _bubble(faces, "claim_word", 33) if done else _bubble(faces, "refuse_word", 0)
    scene = Block(_EXAMPLE_CARDS, tuple(marks))
    return Block(_BUBBLE + 2.5 + scene.height + 0.5, (*said, scene.at(0, _BUBBLE + 2.5)))


def _bubble(faces: Faces, key: str, x: float) -> list[Layer]:
    """What the player who stands at this x says."""
    bubble = Box(x, 0.6, 32, _BUBBLE - 0.6)
    tail = ((x + 5, bubble.bottom), (x + 6, bubble.bottom + 2.4), (x + 9, bubble.bottom))
    words = Label(faces.messages.text(f"rules.{key}"), bubble.inset(0.8), 10)
    return [Panel(bubble, WHITE, DARK, 3, 0.3), Line(tail, DARK, 0.3), words]


def _discards(faces: Faces, cards: Iterable[Card], box: Box) -> list[Layer]:
    """Cards thrown down untidily."""
    heap = _cards(faces, cards, box.inset(1))
    thrown = [replace(card, rotation=(12, -9, 5, -14)[number % 4]) for number, card in enumerate(heap)]
    return [*thrown, *_tag(faces, "discards_word", box)]


def _track(faces: Faces, example: Example, width: float, done: bool) -> Block:
    """A stretch of the ring laid straight, with the dog that walks and its counted steps."""
    walk = example.event("move")
    walker = walk.seat if walk else GIVER
    lap, start = faces.spec.rules.lap, example.before.dogs[walker]
    steps = walk.steps if walk and walk.steps and done else 0
    shown = min(lap, _TRACK_TILES)  # the examples walk four steps at most
    cell = Box(0, 0, width / _TRACK_TILES, _TRACK_HEIGHT).moved((_TRACK_TILES - shown) * width / _TRACK_TILES / 2, 0)
    marks: list[Layer] = []
    for step in range(shown):
        box = cell.moved(step * cell.width, 0)
        marks.append(Inset(_tile_middle(faces, (start + step) % lap, box.width / box.height), box))
        marks.append(Panel(box, None, DARK, 0, 0.25))
    for step in range(1, steps + 1):
        marks += numbered_disc(step, Box.around(((step + 1) * cell.width + cell.x - 2.7, cell.bottom - 2.7), 4.8, 4.8))
    stand = Box.around((cell.x + steps * cell.width + 5.8, cell.height / 2), 10.4, 12.8)
    marks += [Panel(stand, WHITE, DARK, 1.5, 0.3), placed(faces.dog_picture(walker), stand.inset(0.4))]
    return Block(_TRACK_HEIGHT, tuple(marks))


def _tile_middle(faces: Faces, tile: int, aspect: float) -> Face:
    whole = faces.tile(tile)
    box = Box(0, 0, TILE_DEPTH * aspect, TILE_DEPTH)
    return Face(
        whole.id,
        "diagram",
        box.width,
        box.height,
        (Inset(whole, Box.around(box.centre, whole.width, whole.height)),),
        box.corners,
    )


def _gang(faces: Faces, example: Example, width: float, done: bool) -> Block:
    marks = _player(faces, GIVER, 0)
    gang = example.event("gang")
    if done and gang:
        marks += fan([faces.treasure_back()], _GIVERS_CARD)
        marks += _discards(faces, gang.cards, Box(width - 44, 0, 42, _EXAMPLE_CARDS))
    else:
        row, last = Box(14, 0, width - 35, _EXAMPLE_CARDS), Box(width - 13.5, 0, 13.5, _EXAMPLE_CARDS)
        marks += [*_cards(faces, example.before.hands[GIVER], row), *_cards(faces, [example.card], last)]
        marks.append(icon("icon-arrow", (row.right + 3.7, _EXAMPLE_CARDS / 2), 5.5, rotation=180))
    return Block(_EXAMPLE_CARDS + 0.5, tuple(marks))
