"""The rules of Robin Hound: no files, no wording, and every number taken from a `Rules`."""

from .bots.levels import make_bot
from .cards import Card
from .errors import IllegalMove, NotationError, PositionError, RobinHoundError
from .events import Event
from .game import Game
from .moves import Move
from .rules import RULE_IDS, Rules
from .view import View

__all__ = [
    "RULE_IDS",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "PositionError",
    "RobinHoundError",
    "Rules",
    "View",
    "make_bot",
]
