"""A robot that keeps games close. It takes more or less care, by a strength that follows the children's results."""

from dataclasses import dataclass

from .bots.levels import Bot, any_of, dice, moves_to_choose_from
from .bots.lookahead import Outlook
from .coach import advise
from .moves import Move
from .view import View

MOST_STRENGTH = 100
FIRST_STRENGTH = 40  # a beginner's first game is a gentle one
_SWING = 20  # between a win and a loss
# Beyond these it plays no differently, so that one lucky game does not lose a child the robot that suits them.
_GENTLEST, _HARDEST = 25, 75
_MOST_LEAD = 2  # treasure cards, beyond which it eases off, or tries harder, no further
_MANNERS = ("generous", "carefree", "medium", "expert")  # weakest first, spread evenly between those two


@dataclass(frozen=True)
class FairBot:
    """Holds no state, like a `Bot`. For each move it draws lots between the two manners nearest to its strength."""

    strength: int
    seed: int

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        advice = advise(view)
        if advice.wins or advice.reason == "gang":  # a child would notice a robot that lets these go by
            return advice.move
        draw = dice(~self.seed, view)  # apart from the numbers of the bot that it may ask
        care = _care(self.strength, _lead(view))
        manner = _MANNERS[int(care * (len(_MANNERS) - 1) + draw())]
        if manner in ("medium", "expert"):
            return Bot(manner, self.seed).choose(view)
        outlook = Outlook(view, span=1)
        gainful = [move for move in moves if _may_gain(outlook, move)]
        if not gainful or outlook.is_stuck():
            return Bot("medium", self.seed).choose(view)
        if manner == "generous":  # the move that brings it least, and the receiver most
            return min(gainful, key=outlook.worth)
        return any_of(gainful, draw)


def next_strength(strength: int, has_won: bool, fair_share: float) -> int:
    """After a game. It comes to rest where the children win their `fair_share`."""
    return min(max(strength + round(_SWING * (has_won - fair_share)), 0), MOST_STRENGTH)


def _care(strength: int, lead: int) -> float:
    """From 0 to 1: less while it leads, and more while it trails."""
    usual = min(max((strength - _GENTLEST) / (_HARDEST - _GENTLEST), 0), 1)
    to_spare = min(usual, 1 - usual)
    return usual - to_spare * min(max(lead / _MOST_LEAD, -1), 1)


def _lead(view: View) -> int:
    """In treasure cards, which everybody can count, over the best of the others."""
    others = (count for seat, count in enumerate(view.treasure_counts) if seat != view.seat)
    return view.treasure_counts[view.seat] - max(others)


def _may_gain(outlook: Outlook, move: Move) -> bool:
    """A card or some steps, as far as it recalls. No move is made just to lose."""
    if move.card is None or move.to is None:
        return move.action in ("keep", "claim")
    return outlook.chance_of_lacking(move.to, move.card) > 0
