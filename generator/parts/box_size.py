"""How much room the finished game takes.

The tiles and the folded rules lie at the bottom. On them lie the cards, with the dogs on their sides round two edges.
"""

from typing import NamedTuple

from ...templates.faces.pieces import DOG_BASE, DOG_SIDE
from ...templates.faces.ring import TILE_DEPTH
from ..job import Job
from ..layout.paper import CARD_SIZES

_SLACK = 4.0  # for cutting and gluing by hand
_HEADROOM = 1.5
_TILE_THICKNESS = 0.3  # one layer of card, however thick a folded or sleeved playing card is
_RULES_THICKNESS = 4.0  # five sheets, folded three times
_LARGE_RULES_THICKNESS = 7.0  # up to seventeen, folded twice
_DOGS_IN_A_COLUMN = 3
_SHALLOWEST = 15.0  # a lower wall has no room for its tabs


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside_of_the_box(job: Job, card_thickness: float) -> Inside:
    card_width, card_height = CARD_SIZES[job.card_size]
    cards = len(job.boxed_cards()) * card_thickness
    if job.is_demo:  # its dogs are flat, and its tiles as large as a sheet
        return Inside(card_height + _SLACK, card_width + _SLACK, max(_SHALLOWEST, cards + 2 * _HEADROOM))
    ring = job.faces.ring
    if job.card_size == "large":
        rules = Inside(job.paper.height / 2, job.paper.width / 2, _LARGE_RULES_THICKNESS)
    else:
        rules = Inside(job.paper.width / 2, job.paper.height / 4, _RULES_THICKNESS)
    width = max(card_height + DOG_SIDE.height, 3 * DOG_SIDE.height, ring.tile_width, rules.width)
    height = max(card_width + DOG_SIDE.width, _DOGS_IN_A_COLUMN * DOG_SIDE.width, TILE_DEPTH, rules.height)
    depth = ring.tiles * _TILE_THICKNESS + rules.depth + max(cards, DOG_BASE)
    return Inside(width + _SLACK, height + _SLACK, depth + _HEADROOM)
