"""Many games between bots, and what came of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import RobinHoundError
from ..game import Game
from ..rules import Rules
from .intervals import Estimate, share
from .own_robots import Robot, RobotError, check_robots, copy_for_game, move_of

__all__ = ["TURN_CAP", "Outcome", "Robot", "RobotError", "Tally", "play_out", "simulate"]

TURN_CAP = 1000  # legal play can go on for ever
_GAMES_A_SEED = 1 << 32


class Outcome(NamedTuple):
    """One game. `winner` is an index into the bots; it and `rule` are None if the turn cap ended the game."""

    winner: int | None
    rule: str | None
    turns: int


@dataclass(frozen=True)
class Tally:
    """The outcomes of a simulation, in the order of play."""

    outcomes: tuple[Outcome, ...]

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def lengths(self) -> list[int]:
        """The turns that each finished game took."""
        return [outcome.turns for outcome in self.outcomes if outcome.winner is not None]

    @property
    def unfinished(self) -> int:
        return self.games - len(self.lengths)

    def wins(self, bot: int) -> Estimate:
        """That bot's share of all games. An unfinished game counts as won by nobody."""
        return share(sum(outcome.winner == bot for outcome in self.outcomes), self.games)

    def won_by(self, rule: str) -> Estimate:
        """The share of all games that `win-cards` or `win-gold` ended."""
        return share(sum(outcome.rule == rule for outcome in self.outcomes), self.games)


def simulate(
    rules: Rules,
    bots: Sequence[Robot],
    games: int,
    *,
    seed: int = 0,
    turn_cap: int = TURN_CAP,
    rotate: bool = True,
    on_game: Callable[[Outcome], object] | None = None,
) -> Tally:
    """Play that many games, each with a shuffle of its own.

    The bots sit in the order given. With `rotate` they take it in turns to begin; without, the first always does.
    A bot is any object with `choose(view)`. Each seat of each game gets a copy, so the one given never changes.
    """
    if not isinstance(rules, Rules):
        raise RobinHoundError(f"rules: give load_spec().rules, not a {type(rules).__name__}")
    _check_number("games", games, least=1)
    _check_number("turn_cap", turn_cap, least=1)
    _check_number("seed", seed, least=0)
    check_robots(bots)
    outcomes = []
    for number in range(games):
        game_seed = seed * _GAMES_A_SEED + number
        game = Game.new(rules, len(bots), game_seed, first=number % len(bots) if rotate else 0)
        outcome = play_out(game, [copy_for_game(bot, game_seed) for bot in bots], turn_cap)
        outcomes.append(outcome)
        if on_game:
            on_game(outcome)
    return Tally(tuple(outcomes))


def play_out(game: Game, bots: Sequence[Robot], turn_cap: int = TURN_CAP) -> Outcome:
    """Let one bot for each seat play to the end, or to the cap. Answers to a refusal are part of its turn."""
    turns = 0
    while (winner := game.winner) is None:
        if game.offer is None:
            if turns == turn_cap:
                return Outcome(None, None, turns)
            turns += 1
        game = game.play(move_of(bots[game.to_move], game))
    return Outcome(winner, game.rules.winning_rule(game.treasures[winner]), turns)


def _check_number(name: str, value: object, least: int) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or value < least:
        raise RobinHoundError(f"{name}: give a whole number of at least {least}, not {value!r}")
