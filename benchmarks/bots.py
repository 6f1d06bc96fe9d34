"""How strong and how fast the bots are, and whether they always finish. docs/figures.md explains the method.

    python benchmarks/bots.py [--quick] [--parts strength,stalls,engine] [--seed N]

Exits with 1 if a table stalls or, in a full run, a target is missed.
"""

import argparse
import platform
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

from robin_hound.engine import Game, Move, Rules, View, make_bot
from robin_hound.engine.bots.levels import LEVELS, Bot
from robin_hound.engine.coach import advise
from robin_hound.engine.simulate import TURN_CAP, simulate
from robin_hound.engine.simulate.intervals import Estimate
from robin_hound.templates import load_spec

SLOWEST_P95_MS = 100
QUICK_DIVISOR = 50
ENGINE_DECISIONS = 100_000
OPEN_SPIEL_GAMES = ("python_block_dominoes", "crazy_eights")
STALL_GAMES = {"random": 100, "easy": 100, "medium": 100, "expert": 3, "mixed": 5}


class Pairing(NamedTuple):
    """One player against copies of another. Without a target, the whole interval must lie above an equal share."""

    player: str
    against: str
    players: int
    games: int
    target: float | None = None
    judged: bool = True


PAIRINGS = (
    Pairing("easy", "random", 2, 2000),
    Pairing("easy", "random", 4, 1000),
    Pairing("medium", "random", 2, 4000, target=0.85),
    Pairing("medium", "easy", 2, 2000),
    Pairing("medium", "easy", 4, 1000),
    Pairing("expert", "medium", 2, 2000, target=0.60),
    Pairing("expert", "medium", 4, 1500),
    Pairing("coach", "medium", 2, 2000, judged=False),
    Pairing("coach", "medium", 4, 1000, judged=False),
    Pairing("expert", "coach", 2, 2000, target=0.60),
    Pairing("expert", "coach", 4, 1000, target=0.33),
)

# Milliseconds of CPU time and of clock time, for each move.
Times = list[tuple[float, float]]


@dataclass(frozen=True)
class Timed(Bot):
    """A bot, or a player who always follows the coach, that notes how long each choice takes."""

    times: Times = field(default_factory=list)

    def choose(self, view: View) -> Move:
        cpu, clock = time.process_time(), time.perf_counter()
        move = advise(view).move if self.level == "coach" else super().choose(view)
        self.times.append((1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - clock)))
        return move


def timed(level: str, times: Times) -> Timed:
    return Timed(level, 0, None if level == "coach" else make_bot(level).memory_span, times)


def strength(rules: Rules, seed: int, quick: bool) -> bool:
    times: dict[str, Times] = defaultdict(list)
    passed = True
    print("\n| Player | Against | Players | Games | Wins (95% interval) | Unfinished | Target |\n" + "|---" * 7 + "|")
    for pairing in PAIRINGS:
        levels = [pairing.player] + [pairing.against] * (pairing.players - 1)
        games = pairing.games // QUICK_DIVISOR if quick else pairing.games
        tally = simulate(rules, [timed(level, times[level]) for level in levels], games, seed=seed)
        wins = tally.wins(0)
        target, met = ("", True) if quick or not pairing.judged else verdict(pairing, wins)
        passed &= met and not tally.unfinished
        share = f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"
        row(pairing.player, pairing.against, pairing.players, games, share, tally.unfinished, target)
    print("\n| Player | Moves | CPU ms, median | CPU ms, p95 | Clock ms, p95 |\n" + "|---" * 5 + "|")
    for level in (*LEVELS, "coach"):
        cpu, clock = (sorted(column) for column in zip(*times[level], strict=True))
        p95 = int(0.95 * len(cpu))
        passed &= quick or cpu[p95] <= SLOWEST_P95_MS
        row(level, len(cpu), *(f"{ms:.2f}" for ms in (cpu[len(cpu) // 2], cpu[p95], clock[p95])))
    return passed


def verdict(pairing: Pairing, wins: Estimate) -> tuple[str, bool]:
    if pairing.target is None:
        target, met = f"above {1 / pairing.players:.0%}", wins.low > 1 / pairing.players
    else:
        target, met = f"{pairing.target:.0%}", wins.value >= pairing.target
    return f"{target}: {'met' if met else 'MISSED'}", met


def rule_sets(rules: Rules) -> Iterator[Rules]:
    """Our edition, and one in which no card may be kept, so that caution leads nowhere; each with every switch."""
    only_crests = replace(rules, plain_copies=0, crest_copies=rules.plain_copies + rules.crest_copies)
    for edition, moves, refuses in product((rules, only_crests), (False, True), (False, True)):
        yield replace(edition, duplicate_moves=moves, may_refuse=refuses)


def stalls(rules: Rules, seed: int, quick: bool) -> bool:
    passed = True
    print(f"\n| Table | Games | Unfinished after {TURN_CAP} turns | Longest game |\n" + "|---" * 4 + "|")
    for table, games in STALL_GAMES.items():
        outcomes = []
        for variant, players in product(rule_sets(rules), range(rules.min_players, rules.max_players + 1)):
            levels = [LEVELS[-1 - seat % len(LEVELS)] if table == "mixed" else table for seat in range(players)]
            bots = [make_bot(level) for level in levels]
            outcomes += simulate(variant, bots, max(1, games // QUICK_DIVISOR) if quick else games, seed=seed).outcomes
        unfinished = sum(outcome.winner is None for outcome in outcomes)
        passed &= not unfinished
        row(table, len(outcomes), unfinished, max(outcome.turns for outcome in outcomes))
    return passed


def engine(rules: Rules, seed: int, quick: bool) -> bool:
    """Random playouts driven from Python. The games differ, so this compares orders of magnitude."""
    playouts = {"Robin Hound, 4 players": our_playout(rules), **open_spiel_playouts()}
    print("\n| Engine | Decisions per CPU second |\n|---|---|")
    for name, playout in playouts.items():
        dice, decisions, start = random.Random(seed), 0, time.process_time()
        while decisions < (ENGINE_DECISIONS // QUICK_DIVISOR if quick else ENGINE_DECISIONS):
            decisions += playout(dice)
        row(name, f"{decisions / (time.process_time() - start):,.0f}")
    if len(playouts) == 1:
        print("\nFor a comparison, pip install open_spiel.")
    return True


# Plays one random game and returns how many decisions it took.
Playout = Callable[[random.Random], int]


def our_playout(rules: Rules) -> Playout:
    def playout(dice: random.Random) -> int:
        game, decisions = Game.new(rules, 4, dice.getrandbits(32)), 0
        while moves := game.legal_moves():
            game = game.play(dice.choice(moves))
            decisions += 1
        return decisions

    return playout


def open_spiel_playouts() -> dict[str, Playout]:
    try:
        import open_spiel.python.games  # noqa: F401  (registers the games written in Python)
        import pyspiel
    except ImportError:
        return {}

    def playout_of(name: str) -> Playout:
        game = pyspiel.load_game(name)

        def playout(dice: random.Random) -> int:
            state, decisions = game.new_initial_state(), 0
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(dice.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                else:
                    state.apply_action(dice.choice(state.legal_actions()))
                    decisions += 1
            return decisions

        return playout

    return {f"OpenSpiel `{name}`": playout_of(name) for name in OPEN_SPIEL_GAMES}


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main() -> int:
    parts = {"strength": strength, "stalls": stalls, "engine": engine}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="far fewer games: too few to judge strength by")
    parser.add_argument("--parts", default=",".join(parts), help="any of %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="0 or more (default: %(default)s)")
    arguments = parser.parse_args()
    chosen = arguments.parts.split(",")
    if not set(chosen) <= parts.keys() or arguments.seed < 0:
        parser.error(f"choose --parts from {', '.join(parts)}, and a --seed of 0 or more")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, seed {arguments.seed}")
    passed = [parts[name](load_spec().rules, arguments.seed, arguments.quick) for name in chosen]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
