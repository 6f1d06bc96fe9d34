"""The sheets that are cut: robbers, treasures, and the hideouts and the lid that keep thin paper secret.

A robber card has no back. It always lies under the lid or stands in a hideout, whose pattern takes a back's place.
A treasure card is folded, so that its own back lies on it.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from ....templates.faces.pieces import FOLD_DASH, Faces
from ....templates.graphics.card_shape import CARD, CARD_FRAME
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, Panel, icon
from ....templates.graphics.pictures import BLACK, CREAM, DARK
from ...layout.batches import batched
from ...layout.page import Document, Mark, Placement, Slot
from ...layout.paper import Paper
from ...pieces import pieces, set_mark

ACROSS = DOWN = 4  # robber cards divide the whole sheet, so that nothing is trimmed
MARGIN = 6.8  # round every card, as those at the paper's edge need it
TREASURE = Box(0, 0, 27.5, 27.5 * CARD.height / CARD.width)
_TREASURES_ACROSS, _TREASURE_STRIPS = 7, 3
_HIDEOUTS_ACROSS, _HIDEOUTS_DOWN = 2, 3
_OTHER_SHEETS = 3  # the first page, the rules and the board
_LINE = 0.15
_NUMERAL = Box(2.5, 2.5, 22, 22)  # on a card of the full size

_Item = TypeVar("_Item")


class Sheet(NamedTuple):
    pieces: tuple[Placement, ...] = ()
    guides: tuple[Mark, ...] = ()
    cuts: int = 0
    folds: int = 0

    @property
    def marks(self) -> tuple[Mark, ...]:
        return (*(piece.inset for piece in self.pieces), *self.guides)


def card_cell(paper: Paper) -> Box:
    return Box(0, 0, paper.width / ACROSS, paper.height / DOWN)


def _mixed(items: Iterable[_Item], kind: Callable[[_Item], Hashable], across: int) -> list[_Item]:
    """Every kind is spread over the columns, so that the paper's own edge, or one crooked cut, tells nothing."""
    left: dict[Hashable, list[_Item]] = {}
    for item in items:
        left.setdefault(kind(item), []).append(item)
    in_column: list[Counter[Hashable]] = [Counter() for _ in range(across)]
    mixed = []
    for column in islice(cycle(in_column), sum(map(len, left.values()))):
        chosen = min(left, key=lambda each: (-len(left[each]), column[each]))
        column[chosen] += 1
        mixed.append(left[chosen].pop(0))
    return mixed


def _framed_in(card: Face, room: Box) -> Inset:
    """The card as large as its frame fits the room."""
    scale = room.fitted(CARD_FRAME.width, CARD_FRAME.height).width / CARD_FRAME.width
    return Inset(card, Box.around(room.centre, CARD.width * scale, CARD.height * scale))


def with_margin(card: Face, paper: Paper) -> Face:
    cell = card_cell(paper)
    return Face(card.id, card.kind, cell.width, cell.height, (_framed_in(card, cell.inset(MARGIN)),))


def _divided(paper: Paper, cells: Sequence[Box]) -> tuple[Line, ...]:
    """One line for each cut that frees these cells: across the whole sheet first, then through each strip."""
    edge = paper.printable
    heights = sorted({round(y, 3) for cell in cells for y in (cell.y, cell.bottom)})
    lines = [((edge.x, y), (edge.right, y)) for y in heights if edge.y < y < edge.bottom]
    for cell in (cell for cell in cells if cell.right < edge.right):
        lines.append(((cell.right, max(cell.y, edge.y)), (cell.right, min(cell.bottom, edge.bottom))))
    return tuple(Line(line, BLACK, _LINE) for line in lines)


def _cells(first: Box, across: int, count: int) -> list[Box]:
    return [first.moved(n % across * first.width, n // across * first.height) for n in range(count)]


def robber_sheets(faces: Faces, paper: Paper, set_number: int | None) -> tuple[Sheet, list[Sheet]]:
    """The row at the foot of the first page, which saves a sheet if the deck ends in a single row, and the rest."""
    deck = _mixed(faces.spec.rules.robber_deck(), lambda card: card.robber, ACROSS)
    fronts = [with_margin(piece.front, paper) for piece in pieces(faces, list(map(str, deck)), set_number)]
    batches, cell = batched(fronts, ACROSS * DOWN), card_cell(paper)
    last_row = batches.pop() if len(batches[-1]) <= ACROSS else []

    def sheet(cards: Sequence[Face], first: Box) -> Sheet:
        cells = _cells(first, ACROSS, len(cards))
        placed = (Placement(card.id, "front", card, Slot(at)) for card, at in zip(cards, cells, strict=True))
        lines = _divided(paper, cells)
        return Sheet(tuple(placed), lines, len(lines))

    return sheet(last_row, cell.moved(0, paper.height - cell.height)), [sheet(batch, cell) for batch in batches]


def small_treasure(faces: Faces, bags: int, set_number: int | None = None) -> Face:
    """The number keeps a size that a child can read."""
    card = faces.treasure(bags)
    ribbon_only = (layer for layer in card.layers if not (isinstance(layer, Label) and layer.text == str(bags)))
    numeral = Panel(_NUMERAL, CREAM, DARK, _NUMERAL.width / 2, 0.7), Label(str(bags), _NUMERAL.inset(1), 48)
    number = set_mark(set_number, (55, 80), 9) if set_number else ()
    return replace(card, layers=(*ribbon_only, *numeral, *number))


def treasure_sheets(faces: Faces, paper: Paper, set_number: int | None) -> list[Sheet]:
    deck = _mixed(faces.spec.rules.treasure_deck(), lambda bags: bags, _TREASURES_ACROSS)
    fronts = [small_treasure(faces, bags, set_number) for bags in deck]
    left = (paper.width - _TREASURES_ACROSS * TREASURE.width) / 2
    top = paper.printable.bottom - 2 - 2 * _TREASURE_STRIPS * TREASURE.height
    first = Box(left, top, TREASURE.width, 2 * TREASURE.height)
    batches = batched(fronts, _TREASURES_ACROSS * _TREASURE_STRIPS)
    return [_treasure_sheet(batch, faces.treasure_back(), first) for batch in batches]


def _treasure_sheet(fronts: Sequence[Face], back: Face, first: Box) -> Sheet:
    cells = _cells(first, _TREASURES_ACROSS, len(fronts))
    placed = []
    for front, cell in zip(fronts, cells, strict=True):
        placed.append(Placement(front.id, "front", front, Slot(TREASURE.moved(cell.x, cell.centre[1]))))
        placed.append(Placement(front.id, "back", back, Slot(TREASURE.moved(cell.x, cell.y), 180)))
    strips = batched(cells, _TREASURES_ACROSS)
    guides: list[Mark] = [Panel(cell, None, BLACK, line_width=_LINE) for cell in cells]
    guides += [fold_line(strip[0].x, strip[-1].right, strip[0].centre[1]) for strip in strips]
    round_all, between_strips = 4, len(strips) - 1
    # A short strip also has an empty end to cut off.
    through_strips = sum(min(len(strip), len(strips[0]) - 1) for strip in strips)
    return Sheet(tuple(placed), tuple(guides), round_all + between_strips + through_strips, len(strips))


def fold_line(left: float, right: float, y: float) -> Line:
    return Line(((left, y), (right, y)), BLACK, 0.25, FOLD_DASH)


def hideout_wall(faces: Faces, paper: Paper) -> Face:
    """What the others see of a hand: as wide as two cards, and a little higher than one."""
    cell = card_cell(paper)
    wall = Box(0, 0, paper.width / _HIDEOUTS_ACROSS, cell.height + 5)
    half = (wall.width - 2 * MARGIN) / 2
    height = min(wall.height - MARGIN - 2, half * CARD_FRAME.height / CARD_FRAME.width)
    width = height * CARD_FRAME.width / CARD_FRAME.height
    rooms = (Box(x, MARGIN, width, height) for x in (wall.centre[0] - width, wall.centre[0]))
    backs = tuple(_framed_in(faces.robber_back(), room) for room in rooms)
    return Face("hideout-wall", "diagram", wall.width, wall.height, backs)


def hideout(faces: Faces, paper: Paper) -> Face:
    """Its flap is folded back, and the cards stand in that fold. The flap's words then face their owner."""
    wall = hideout_wall(faces, paper)
    words = Box(MARGIN, wall.height + 1, wall.width - 2 * MARGIN, 6.5)
    layers: tuple[Layer, ...] = (
        Inset(wall, wall.box),
        fold_line(MARGIN, wall.width - MARGIN, wall.height),
        Label(faces.messages.text("quick.hideout"), words, 13, rotation=180),
        *(icon("icon-paw", (x, words.centre[1]), 5, 90) for x in (words.x + 3, words.right - 3)),
    )
    return Face("hideout", "hideout", wall.width, paper.height / _HIDEOUTS_DOWN, layers)


def lid(faces: Faces, paper: Paper) -> Face:
    card = with_margin(faces.robber_back(), paper)
    name = Label(faces.messages.text("quick.lid"), Box(MARGIN, 1, card.width - 2 * MARGIN, MARGIN - 1.4), 12)
    return Face("lid", "lid", card.width, card.height, (*card.layers, name))


def hideout_sheet(faces: Faces, paper: Paper) -> Sheet:
    one, cover, players = hideout(faces, paper), lid(faces, paper), faces.spec.rules.max_players
    *cells, spare = _cells(one.box, _HIDEOUTS_ACROSS, players + 1)
    place = cover.box.moved(spare.x, spare.y)
    placed = [Placement(one.id, "front", one, Slot(cell)) for cell in cells]
    placed.append(Placement(cover.id, "front", cover, Slot(place)))
    left = max(place.x, paper.printable.x)
    lines = (
        *_divided(paper, cells),
        Line(((place.right, place.y), (place.right, place.bottom)), BLACK, _LINE),
        Line(((left, place.bottom), (place.right, place.bottom)), BLACK, _LINE),
    )
    return Sheet(tuple(placed), lines, len(lines), players)


class Cutouts(NamedTuple):
    """All that is cut for one game."""

    first_row: Sheet
    robbers: list[Sheet]
    treasures: list[Sheet]
    hideouts: Sheet

    @property
    def kit_sheets(self) -> int:
        return _OTHER_SHEETS + len(self.robbers) + len(self.treasures) + 1

    @property
    def work(self) -> Document:
        """Without pages: only their cuts and folds."""
        sheets = [self.first_row, *self.robbers, *self.treasures, self.hideouts]
        return Document("quick", (), cuts=sum(each.cuts for each in sheets), folds=sum(each.folds for each in sheets))


def cutouts(faces: Faces, paper: Paper, set_number: int | None = None) -> Cutouts:
    first_row, robbers = robber_sheets(faces, paper, set_number)
    return Cutouts(first_row, robbers, treasure_sheets(faces, paper, set_number), hideout_sheet(faces, paper))
