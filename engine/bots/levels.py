"""Computer players. A bot sees only a view, and its choice depends on nothing but its level, its seed and that view."""

import random
from dataclasses import dataclass

from ..errors import RobinHoundError
from ..moves import Move
from ..view import View
from .lookahead import Outlook
from .search import Draw, searched_move

LEVELS = ("random", "easy", "medium", "expert")  # weakest first
# Easy and medium grudge the receiver a gift. That is sound between two players, and too timid at a larger table.
CAUTION = 1.25
EASY_MEMORY_SPAN = 2
EASY_WHIMS = 1 / 3  # the share of moves made without thinking: forgetting alone leaves it too strong for a beginner


@dataclass(frozen=True)
class Bot:
    """Holds no state, so one bot can play any seat of any game, and chooses the same again after an undo."""

    level: str
    seed: int
    memory_span: int | None = None  # how many of the cards last shown by others it retains; None for all

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""
        moves = moves_to_choose_from(view)
        draw = dice(self.seed, view)
        if self.level == "random" or (self.level == "easy" and draw() < EASY_WHIMS):
            return any_of(moves, draw)
        outlook = Outlook(view, self.memory_span, None if self.level == "expert" else CAUTION)
        if outlook.is_stuck():
            if not (advancing := outlook.advancing_moves()):
                return any_of(moves, draw)  # chance breaks every cycle
            moves = advancing
        if self.level == "expert":
            return searched_move(outlook, moves, draw)
        return any_of(outlook.best(moves), draw)


def make_bot(level: str, seed: int = 0) -> Bot:
    """A `random`, `easy`, `medium` or `expert` bot. The same seed and view give the same choice on any machine."""
    if level not in LEVELS:
        raise RobinHoundError(f"level: there is no bot {level!r}; choose from {', '.join(LEVELS)}")
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise RobinHoundError(f"seed: give a whole number, not {seed!r}")
    return Bot(level, seed, EASY_MEMORY_SPAN if level == "easy" else None)


def moves_to_choose_from(view: View) -> list[Move]:
    """The view's legal moves, or an error that says why there is nothing to choose."""
    if not isinstance(view, View):
        raise RobinHoundError(f"view: give game.view(game.to_move), not a {type(view).__name__}")
    if view.winner is not None:
        raise RobinHoundError(f"view: the game is over; seat {view.winner} has won")
    if view.seat != view.to_move:
        raise RobinHoundError(f"view: this is the view of seat {view.seat}, but seat {view.to_move} is to move")
    return view.legal_moves()


def dice(seed: int, view: View) -> Draw:
    """Random numbers of this decision's own: every move lengthens the history."""
    unsigned = 2 * abs(seed) + (seed < 0)  # Random ignores a seed's sign
    # The added 1 keeps these numbers apart from those that shuffled a game with the same small seed.
    return random.Random((unsigned + 1) << 64 | len(view.history) << 16 | view.seat).random


def any_of(moves: list[Move], draw: Draw) -> Move:
    return moves[int(draw() * len(moves))]
