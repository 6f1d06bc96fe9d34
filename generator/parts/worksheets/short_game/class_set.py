"""What one group needs for the short game: the board, and a few sheets of cards and tokens without backs."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .....engine import Card
from .....templates.edition.short_game import most_treasures_won, short_rules
from .....templates.faces.pieces import Faces, card_face
from .....templates.graphics.card_shape import CARD, CARD_FRAME, CARD_RADIUS
from .....templates.graphics.geometry import Box
from .....templates.graphics.layers import Face, Inset, Label, Layer, Line, Placed
from .....templates.graphics.pictures import BLACK, Artwork
from ....layout.batches import batched
from ....layout.cards import card_places, cuts
from ....layout.page import Page
from ....layout.paper import CARD_SIZES
from ....layout.text import set_label
from ...marks import band_label
from .. import simple_faces
from ..binder import Binder, Pages
from ..figures import CUTTING_LINE, bold_outline, cutting_line
from .board import board

SHEETS_CUT_AT_ONCE = 3
_SMALLEST_TYPE = 10
_ACROSS, _DOWN = 2, 3  # tokens in the place of one card
_CUTS_FOR_TOKENS = _ACROSS - 1 + _ACROSS * (_DOWN - 1)


class ClassSet(NamedTuple):
    whole: Pages
    board: Pages
    to_cut: Pages
    cuts: int  # with the sheets in small stacks


def add_class_set(binder: Binder) -> ClassSet:
    job = replace(binder.job, sides="fronts", card_size="poker", offset=(0, 0))
    faces, rules, say = job.faces, short_rules(job.spec.rules), job.messages.text
    the_board = binder.add(say("short_game.name"), [board(job)])
    tokens = [
        *_tokens("dogs", [simple_faces.dog(faces, seat) for seat in range(rules.max_players)]),
        *_tokens("treasures", [simple_faces.chest()] * most_treasures_won(rules)),
    ]
    pieces = [*(_card(faces, card) for card in rules.robber_deck()), _cover(faces), *tokens]
    places = card_places(job.paper, CARD_SIZES["poker"], "fronts")
    sheets = batched(pieces, len(places))
    for sheet in sheets:
        slots = [place.front for place in places[: len(sheet)]]
        cards = [Inset(face, slot.upright, slot.rotation) for face, slot in zip(sheet, slots, strict=True)]
        guides = [cutting_line(slot.box) for slot in slots]
        label = band_label(job, f"{binder.footer} · {say('worksheets.short.cut')}")
        binder.pages.append(Page(job.paper.width, job.paper.height, (*cards, *guides, label)))
    stacks = math.ceil(len(sheets) / SHEETS_CUT_AT_ONCE)
    all_cuts = stacks * cuts(places[: len(sheets[0])], "fronts") + len(tokens) * _CUTS_FOR_TOKENS
    return ClassSet(binder.since(the_board.first), the_board, binder.since(the_board.last + 1), all_cuts)


def _card(faces: Faces, card: Card) -> Face:
    """Without its name, if that is too long for type that a copier keeps readable."""
    face = faces.robber(card)
    sizes = [set_label(layer, faces.messages.code).size for layer in face.layers if isinstance(layer, Label)]
    return face if min(sizes) >= _SMALLEST_TYPE else faces.unnamed(face)


def _cover(faces: Faces) -> Face:
    """It lies on the pile, whose top card would show through thin paper."""
    say = faces.messages.text
    layers: list[Layer] = [
        bold_outline(CARD_FRAME, CARD_RADIUS, 1.4),
        Label(say("worksheets.cover.name"), Box(6, 6, 51, 10), 17),
        Placed(Artwork("count", small=True), Box(6, 16, 51, 45)),
        Label(say("worksheets.cover.how"), Box(6, 62, 51, 20), 11, bold=False),
    ]
    return card_face("cover-card", "card", layers)


def _tokens(name: str, pictures: Sequence[Face]) -> Iterator[Face]:
    """As many cards' places as they fill, each ruled for cutting."""
    width, height = CARD.width / _ACROSS, CARD.height / _DOWN
    cells = [Box(x * width, y * height, width, height) for y in range(_DOWN) for x in range(_ACROSS)]
    lines = [((x * width, 0.0), (x * width, CARD.height)) for x in range(1, _ACROSS)]
    lines += [((0.0, y * height), (CARD.width, y * height)) for y in range(1, _DOWN)]
    for batch in batched(pictures, len(cells)):
        shown = [Inset(face, cell.inset(2.5)) for face, cell in zip(batch, cells, strict=False)]
        yield card_face(name, "tokens", [*shown, *(Line(line, BLACK, CUTTING_LINE) for line in lines)])
