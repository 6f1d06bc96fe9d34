"""What a game's result changes: how strongly the fair robot plays the next one."""

from ....engine.fair_robot import FIRST_STRENGTH, MOST_STRENGTH, next_strength
from ...progress.store import Learner, Progress
from ...table.players import FAIR
from .match import Match, Setup

# The names of a learner's choices. A game with an older sister says little about the child alone.
STRENGTH_ALONE, STRENGTH_TOGETHER = "fair-robot", "fair-robot-together"


def strength_for(setup: Setup, progress: Progress, learner: Learner) -> int:
    stored = progress.choice(learner, _name(setup))
    return min(int(stored), MOST_STRENGTH) if stored.isdecimal() else FIRST_STRENGTH


def note_result(match: Match, progress: Progress, learner: Learner) -> None:
    """Of a game that has ended or is given up. Giving up counts, as a loss, only for children who are behind."""
    setup, game = match.setup, match.game
    if FAIR not in setup.seats or not setup.children:
        return
    treasures = [len(own) for own in game.treasures]
    is_behind = max(treasures[seat] for seat in setup.children) < max(treasures)
    if game.winner is not None or is_behind:
        fair_share = len(setup.children) / game.players
        strength = next_strength(match.strength, game.winner in setup.children, fair_share)
        progress.choose(learner, _name(setup), str(strength))


def _name(setup: Setup) -> str:
    return STRENGTH_TOGETHER if setup.is_shared else STRENGTH_ALONE
