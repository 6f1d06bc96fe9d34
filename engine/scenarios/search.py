"""Finding a scenario for a rule in seeded random games: the source of endless practice."""

import random
from collections.abc import Iterator
from dataclasses import replace

from ..game import Game
from ..rules import Rules
from .reasons import rules_behind
from .scenario import GOALS, LEARNER, Question, Scenario
from .unseen import deciding_secrets

# The goals and questions that put each rule to the test. `setup` happens before the first move, so it has none.
DRILLS = {
    "order": ("next",),
    "take": ("collect",),
    "keep": ("collect",),
    "crest": ("collect", "destination"),
    "give-new": ("steps", "walk-far", "tile"),
    "give-duplicate": ("walk", "steps"),
    "castle": ("treasure", "earner"),
    "gang": ("gang",),
    "gift-gang": ("no-rival-treasure", "earner"),
    "refill": ("turned",),
    "win-cards": ("win", "winner"),
    "win-gold": ("win",),
    "pro-move": ("steps",),
    "pro-refuse": ("no-help",),
}
_MOST_POSITIONS = 1500
_LONGEST_GAME = 150
_MOST_PLAYERS = 3  # more only make the table harder to read
# So much gold that any further card wins is rare, so for that rule this share of games has the richest cards on top.
_RICH_GAMES = 0.7


def find_scenario(rules: Rules, rule: str, seed: int) -> Scenario | None:
    """A scenario that turns on the rule, can be failed, and can be solved from what the learner sees.

    None if this edition yields none.
    """
    draw = random.Random(seed)
    drill = DRILLS[rule][int(draw.random() * len(DRILLS[rule]))]
    rules = replace(rules, duplicate_moves=rule == "pro-move", may_refuse=rule == "pro-refuse")
    for game in _positions(rules, draw, rich=rule == "win-gold"):
        scenario = _drill(game, drill, rule, draw)
        is_open = 0 < len(scenario.right_answers) < len(scenario.verdicts)
        if is_open and _turns_on(scenario, rule) and not deciding_secrets(scenario):
            return scenario
    return None


def _positions(rules: Rules, draw: random.Random, rich: bool) -> Iterator[Game]:
    """The learner's turns in one random game after another."""
    sizes = range(rules.min_players, max(rules.min_players, min(rules.max_players, _MOST_PLAYERS)) + 1)
    found = 0
    while found < _MOST_POSITIONS:
        game = Game.new(rules, sizes[int(draw.random() * len(sizes))], seed=int(draw.random() * 2**32))
        if rich and draw.random() < _RICH_GAMES:
            game = replace(game, treasure_pile=tuple(sorted(game.treasure_pile, reverse=True)))
        turns = []
        for _ in range(_LONGEST_GAME):
            if not (moves := game.legal_moves()):
                break
            if game.to_move == LEARNER and game.offer is None:
                turns.append(game)
            game = game.play(moves[int(draw.random() * len(moves))])
        found += len(turns)
        # In the order of play, the empty table of the first turn would be found again and again.
        yield from sorted(turns, key=lambda _: draw.random())


def _drill(game: Game, drill: str, rule: str, draw: random.Random) -> Scenario:
    if drill in GOALS:
        return Scenario(game, goals=(drill,))
    moves = game.legal_moves()
    move = moves[int(draw.random() * len(moves))]
    return Scenario(game, question=Question(drill, move, move.to if rule == "pro-move" else None))


def _turns_on(scenario: Scenario, rule: str) -> bool:
    if rule not in scenario.rules_in_play:
        return False
    if rule == "give-duplicate" and scenario.goals:
        return True  # as the trap among the gifts
    if rule == "keep" and not any(verdict.broken for verdict in scenario.verdicts.values()):
        return False
    return all(rule in rules_behind(scenario, answer) for answer in scenario.right_answers)
