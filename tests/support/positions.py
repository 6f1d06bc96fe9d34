from dataclasses import replace

from robin_hound.engine import Game
from robin_hound.templates import load_spec

RULES = load_spec().rules
PRO_RULES = replace(RULES, duplicate_moves=True, may_refuse=True)


def position(face_up, hands, rules=RULES, **keys):
    """A game from cards written as "fox owl+crest"; what is not given is as at the start."""
    start = {"turn": 0, "dogs": [0] * len(hands), "treasures": [[] for _ in hands]}
    return Game.from_dict(rules, {**start, "face_up": face_up.split(), "hands": [h.split() for h in hands], **keys})
