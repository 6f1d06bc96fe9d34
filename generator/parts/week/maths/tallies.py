"""What there is to tally in games that the bots play from fixed seeds."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from .....engine import Event, Game, Rules, make_bot
from .....engine.events import EventKind

TURN_KINDS: tuple[EventKind, ...] = ("keep", "gift", "duplicate")
_SEEDS = range(12)
_MOST_MOVES = 60
_TURNS_SHOWN, _WALKS_SHOWN = 20, 16
_MOST_STEPS = 24  # that a child has to add up


class Blot(NamedTuple):
    """One dog's moves from the start of a game. The tally of those with `hidden` steps cannot be read."""

    moves: tuple[int, ...]
    hidden: int
    laps: int
    tile: int

    @property
    def steps_seen(self) -> int:
        return sum(steps for steps in self.moves if steps != self.hidden)


@cache
def played(rules: Rules, seed: int) -> tuple[Event, ...]:
    """The beginning of a game among bots that forget as children do."""
    game = Game.new(rules, max(rules.min_players, min(3, rules.max_players)), seed)
    bot = make_bot("easy", seed)
    for _ in range(_MOST_MOVES):
        if game.winner is None:
            game = game.play(bot.choose(game.view(game.to_move)))
    return game.history


def _clarity(things: Sequence[Hashable]) -> tuple[int, ...]:
    """A tally teaches most if it is long, has one clear winner and is varied."""
    first, second, *_ = *sorted(Counter(things).values(), reverse=True), 0, 0
    return len(things), min(2, first - second), len(set(things)), 5 < first <= 10


def turns(rules: Rules) -> list[EventKind]:
    games = ([event.kind for event in played(rules, seed) if event.kind in TURN_KINDS] for seed in _SEEDS)
    return max((game[:_TURNS_SHOWN] for game in games), key=_clarity)


def steps_walked(rules: Rules) -> list[int]:
    games = ([event.steps for event in played(rules, seed) if event.steps] for seed in _SEEDS)
    return max((game[:_WALKS_SHOWN] for game in games), key=_clarity)


def blot(rules: Rules) -> Blot:
    blots = []
    for seed in _SEEDS:
        moves: dict[int, tuple[int, ...]] = {}
        for event in played(rules, seed):
            if event.steps and event.tile is not None:
                own = moves[event.seat] = (*moves.get(event.seat, ()), event.steps)
                blots += [Blot(own, hidden, sum(own) // rules.lap, event.tile) for hidden in sorted(set(own))]

    def merit(each: Blot) -> tuple[int, ...]:
        strokes = each.moves.count(each.hidden)
        is_small = sum(each.moves) <= _MOST_STEPS
        return is_small, each.hidden > 1, min(strokes, 3), min(each.laps, 2), each.tile > 0, len(set(each.moves))

    return max(blots, key=merit)
