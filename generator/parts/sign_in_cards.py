"""A card for each child of a class, which shows without words: find this sign, then tap these pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Face, Label, Layer, Line, Panel, Placed, icon, placed
from ...templates.graphics.pictures import CREAM, DARK, WHITE, Artwork
from ...templates.wording.messages import Messages, Notice
from ..layout.batches import batched
from ..layout.flow import GREEN, numbered_disc
from ..layout.page import Document, Group, Mark, Page
from ..layout.paper import Paper
from ..layout.text import unsettable
from .marks import FAINT, margin_guides

_CARD = Box(0, 0, 94, 62)
_COLUMNS, _ROWS = 2, 4
# From the card's top left corner.
_FRAME = _CARD.inset(2)
_ROBIN = Box(4.5, 2.8, 12, 13)
_NAME = Box(18, 3.2, 71, 12.6)
_FIND = Box(33, 16.5, 56, 19.5)  # round the sign
_TAP = Box(33, 38.5, 18.5, 18.5)  # round the first secret picture
_TITLE = Box(74, 47, 15, 10)
_GAP = 2.5
_PALE_GREEN = "#e4f0c8"


class SignInCard(NamedTuple):
    name: str
    sign: tuple[Face | Artwork, ...]
    password: tuple[Artwork, ...]


def sign_in_cards(cards: Sequence[SignInCard], class_name: str, paper: Paper, messages: Messages) -> Document:
    """A name that our fonts cannot set gets a line to write it on, and a notice."""
    title = "\n".join(each for each in (messages.text("game.title"), class_name) if _can_set(each, messages))
    sheets = batched(cards, _COLUMNS * _ROWS)
    pages = (Page(paper.width, paper.height, tuple(_sheet(own, title, paper, messages))) for own in sheets)
    unset = [card.name for card in cards if card.name and not _can_set(card.name, messages)]
    notices = (Notice("class_list.card.unset", {"name": name}) for name in unset)
    return Document("sign-in-cards", tuple(pages), notices=tuple(notices))


def _can_set(text: str, messages: Messages) -> bool:
    return bool(text) and not any(unsettable(text, messages.code))


def _sheet(cards: Sequence[SignInCard], title: str, paper: Paper, messages: Messages) -> Iterator[Mark]:
    grid = Box.around(paper.box.centre, _COLUMNS * _CARD.width, _ROWS * _CARD.height)
    corners = product(range(_ROWS), range(_COLUMNS))
    places = [_CARD.moved(grid.x + column * _CARD.width, grid.y + row * _CARD.height) for row, column in corners]
    for card, place in zip(cards, places, strict=False):
        yield Group(tuple(_card(card, title, messages)), place.x, place.y)
    yield from _cutting_lines(places[: len(cards)], paper)


def _cutting_lines(places: Sequence[Box], paper: Paper) -> Iterator[Mark]:
    """Straight across, so that one cut parts two cards."""
    area = Box.holding(corner for place in places for corner in place.corners)
    xs = sorted({round(x, 3) for place in places for x in (place.x, place.right)})
    ys = sorted({round(y, 3) for place in places for y in (place.y, place.bottom)})
    cuts = [((x, area.y), (x, area.bottom)) for x in xs] + [((area.x, y), (area.right, y)) for y in ys]
    yield from (Line(cut, FAINT, 0.2, (1.5, 1)) for cut in cuts)
    yield from margin_guides(paper, area, xs, ys)
    yield icon("icon-scissors", (area.x + 8, area.y - 4), 6)


def _card(card: SignInCard, title: str, messages: Messages) -> Iterator[Layer]:
    yield Panel(_FRAME, CREAM, GREEN, 4, 0.6)
    if _can_set(card.name, messages):
        yield Label(card.name, _NAME, 24, align="left", color=GREEN)
    else:
        yield Line(((_NAME.x, _NAME.bottom - 2), (_NAME.right - 2, _NAME.bottom - 2)), DARK, 0.3)
    yield Label(title, _TITLE, 7, bold=False, align="right")
    yield from _step(1, "icon-look", messages.text("class_list.card.find"), _FIND)
    yield from _sign(card.sign)
    yield from _step(2, "icon-point", messages.text("class_list.card.tap"), _TAP)
    yield from _password(card.password)
    yield Placed(Artwork("robin-happy"), _ROBIN)


def _step(number: int, picture: str, words: str, beside: Box) -> Iterator[Layer]:
    middle = beside.y + 6.5
    yield from numbered_disc(number, Box.around((10, middle), 8.5, 8.5))
    # The paw is drawn pointing up and to the left.
    yield icon(picture, (23, middle), 11.5, rotation=135 if picture == "icon-point" else 0)
    yield Label(words, Box(4.5, beside.y + 13, 27.5, 6.5), 7.5)


def _sign(pictures: Sequence[Face | Artwork]) -> Iterator[Layer]:
    """In one frame, as they are one button on the tablet."""
    yield Panel(_FIND, _PALE_GREEN, DARK, 3.5, 0.5)
    inner = _FIND.inset(1)
    for number, picture in enumerate(pictures):
        width = inner.width / len(pictures)
        yield placed(picture, Box(inner.x + number * width, inner.y, width, inner.height).inset(0.6))


def _password(pictures: Sequence[Artwork]) -> Iterator[Layer]:
    for number, picture in enumerate(pictures):
        button = _TAP.moved(number * (_TAP.width + _GAP), 0)
        yield Panel(button, WHITE, DARK, 3.5, 0.5)
        yield Placed(replace(picture, small=True), button.inset(2.2))  # which keeps its outline bold
