"""Whether the fair robot keeps games close for simulated children of several strengths.

    python benchmarks/fair_robot.py [--quick]

Each child plays a row of games, taking turns to begin, and the robot starts where it does for a new child. The same
deals are then played against the easy robot. Exits with 1 if, in a full run, a share of wins is too far from even.
"""

import argparse
import random
import sys
from dataclasses import dataclass
from typing import NamedTuple

from robin_hound.engine import Game, Move, View, make_bot
from robin_hound.engine.fair_robot import FIRST_STRENGTH, FairBot, next_strength
from robin_hound.engine.simulate.intervals import share
from robin_hound.templates import load_spec

RULES = load_spec().rules
CHILDREN, GAMES = 15, 20  # of each kind, and for each child
FIRST_SEED = 20_000  # the robot's numbers were chosen on lower ones
TOLERANCE = 0.10


class Kind(NamedTuple):
    name: str
    level: str
    whims: float = 0  # the share of moves made at random
    players: int = 2


KINDS = (
    Kind("taps at random", "random"),
    Kind("easy, half at random", "easy", 0.5),
    Kind("easy", "easy"),
    Kind("medium", "medium"),
    Kind("expert", "expert"),
    Kind("taps at random, table of 4", "random", players=4),
    Kind("easy, table of 4", "easy", players=4),
    Kind("medium, table of 4", "medium", players=4),
)


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    gaps: int = 0  # in treasure cards, between the child and the best robot at the end
    robots_moves: int = 0
    wasted: int = 0  # robots' gifts of a robber that the receiver had

    def __str__(self) -> str:
        wins = share(self.wins, self.games)
        return (
            f"wins {wins.value:4.0%} ({wins.low:.0%} to {wins.high:.0%}), gap {self.gaps / self.games:.2f}, "
            f"wasted {self.wasted / self.robots_moves:3.0%}"
        )


def childs_move(kind: Kind, view: View, seed: int, chance: random.Random) -> Move:
    return make_bot("random" if chance.random() < kind.whims else kind.level, seed + 10**6).choose(view)


def play(kind: Kind, robot, seed: int, tally: Tally) -> bool:
    """True if the child, in seat 0, wins."""
    game, chance = Game.new(RULES, kind.players, seed, seed % kind.players), random.Random(seed)
    while game.winner is None:
        seat = game.to_move
        view = game.view(seat)
        game = game.play(robot.choose(view) if seat else childs_move(kind, view, seed, chance))
        if seat:
            tally.robots_moves += 1
            tally.wasted += game.events[0].kind == "duplicate"
    own, *others = map(len, game.treasures)
    tally.games += 1
    tally.wins += game.winner == 0
    tally.gaps += abs(own - max(others))
    return game.winner == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    is_quick = parser.parse_args().quick
    has_missed = False
    for kind in KINDS:
        fair, easy, strengths = Tally(), Tally(), []
        for child in range(1 if is_quick else CHILDREN):
            strength = FIRST_STRENGTH
            for seed in range(FIRST_SEED + child * GAMES, FIRST_SEED + (child + 1) * GAMES):
                has_won = play(kind, FairBot(strength, seed), seed, fair)
                strength = next_strength(strength, has_won, 1 / kind.players)
                play(kind, make_bot("easy", seed), seed, easy)
            strengths.append(strength)
        is_missed = abs(fair.wins / fair.games - 1 / kind.players) > TOLERANCE
        has_missed |= is_missed
        print(f"{kind.name}: {fair.games} games, final strength {sum(strengths) / len(strengths):.0f}")
        print(f"  fair robot: {fair}{'  MISSED' * is_missed}\n  easy robot: {easy}", flush=True)
    return int(has_missed and not is_quick)


if __name__ == "__main__":
    sys.exit(main())
