"""What one group needs for the short game: a board that is not cut, and a few sheets of robbers without backs."""

from dataclasses import replace

from ....engine import Card, Rules
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box, turned
from ....templates.graphics.layers import Face, Inset, Label, Layer, Line, icon
from ....templates.graphics.pictures import BLACK, DARK
from ...job import Job
from ...layout.cards import card_places, cuts
from ...layout.flow import Block, Setter, beside, reading_page, stack, text_area
from ...layout.page import Document, Page
from ...layout.paper import CARD_SIZES
from ...layout.text import set_label
from ..marks import band_label, cut_guides
from . import simple_faces
from .short_game import short_rules

_RING = 150.0  # across
_TILE_DEPTH = 36.0
_SCORE_ROW = 15.0
_TYPE, _SMALLEST_TYPE = 12, 10


def class_set(job: Job, first_page: int) -> Document:
    job, rules = replace(job, sides="fronts", card_size="poker", offset=(0, 0)), short_rules(job.spec.rules)
    say, places = job.messages.text, card_places(job.paper, CARD_SIZES["poker"], "fronts")
    title, deck = say("worksheets.short.bookmark"), rules.robber_deck()
    pages = [reading_page(_board(job, rules), job.paper, f"{say('game.title')} · {first_page}", title)]
    sheets = [deck[first : first + len(places)] for first in range(0, len(deck), len(places))]
    for number, sheet in enumerate(sheets, first_page + 1):
        slots = [place.front for place in places[: len(sheet)]]
        cards = [
            Inset(_card(job.faces, card), slot.upright, slot.rotation) for card, slot in zip(sheet, slots, strict=True)
        ]
        guides = [guide for slot in slots for guide in cut_guides(slot.box, BLACK)]  # a copier would lose grey
        label = band_label(job, f"{say('game.title')} · {number} · {say('worksheets.short.cut')}")
        pages.append(Page(job.paper.width, job.paper.height, (*cards, *guides, label)))
    return Document("worksheets", tuple(pages), cuts=sum(cuts(places[: len(sheet)], "fronts") for sheet in sheets))


def _card(faces: Faces, card: Card) -> Face:
    """Without its name, if that is too long for type that a copier keeps readable."""
    face = faces.robber(card)
    sizes = [set_label(layer, faces.messages.code).size for layer in face.layers if isinstance(layer, Label)]
    return face if min(sizes) >= _SMALLEST_TYPE else faces.unnamed(face)


def _board(job: Job, rules: Rules) -> list[Block]:
    messages = job.messages
    setter = Setter(messages, _TYPE, text_area(job.paper).width)
    treasures = messages.text("count.treasures", count=rules.winning_treasures)
    heading = setter.heading(messages.text("worksheets.short.title"), "icon-castle")
    how = setter.paragraph(messages.spans("worksheets.short.how", treasures=treasures, gang=rules.gang_size))
    ring = Block(_RING, (Inset(_ring(job.faces), Box(0, 0, setter.width, _RING)),))
    column = setter.width / 2
    rows = [_score_row(job, rules, column - 6) for _ in range(rules.max_players)]
    pairs = [beside(zip((0, column + 3), rows[first : first + 2], strict=False)) for first in range(0, len(rows), 2)]
    return [stack([heading, how]), ring, stack(pairs, 1)]


def _ring(faces: Faces) -> Face:
    """Plain fields, with the castle at the top and a paw on each of the others that points the way."""
    lap, radius = faces.spec.rules.lap, _RING / 2
    centre, step = (radius, radius), 360 / lap
    outer, inner = (
        [turned((radius, top), (tile + 0.5) * step, centre) for tile in range(lap + 1)] for top in (0.5, _TILE_DEPTH)
    )
    size = min(_TILE_DEPTH - 8, 5.4 * (radius - _TILE_DEPTH * 0.6) / lap)
    middle = (radius, _TILE_DEPTH * 0.6)
    layers: list[Layer] = [
        Line(line, DARK, 0.6) for line in (tuple(outer), tuple(inner), *zip(outer, inner, strict=True))
    ]
    layers.append(Inset(simple_faces.castle(faces), Box.around(middle, size, size)))
    layers += [icon("icon-paw", turned(middle, tile * step, centre), size / 3, tile * step) for tile in range(1, lap)]
    layers.append(icon("robin", centre, 62))
    layers += [icon("icon-arrow", turned((radius, _TILE_DEPTH + 10), turn, centre), 9, turn) for turn in (60, 300)]
    return Face("class-ring", "diagram", _RING, _RING, tuple(layers))


def _score_row(job: Job, rules: Rules, width: float) -> Block:
    """A line for a child's name, and a chest to colour for each treasure."""
    chests = [Box(width - (number + 1) * 17, 0, 16, _SCORE_ROW) for number in range(rules.winning_treasures)]
    name = Setter(job.messages, _TYPE, width).paragraph(job.messages.text("worksheets.name"))
    line = Line(((0, _SCORE_ROW - 2), (chests[-1].x - 2, _SCORE_ROW - 2)), DARK, 0.3)
    to_colour = [Inset(simple_faces.chest(), box) for box in chests]
    return Block(_SCORE_ROW, (name.at(0, _SCORE_ROW - 2 - name.height), line, *to_colour))
