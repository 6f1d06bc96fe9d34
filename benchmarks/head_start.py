"""Which head start gives a weaker player an even chance.

    python benchmarks/head_start.py [--quick]

A weak bot stands for the younger child, and stronger bots fill the other seats. They take turns to begin, and every
kind of head start is played on the same deals. A fair one brings the weak bot's share of wins to one in the number of
players. Bots are not children, so two gaps in strength are played, and a kind is judged by their mean.

Exits with 1 if, in a full run, the printed head start misses the fair share by more than the tolerance in the usual
game, or is further from it than no head start in any edition.
"""

import argparse
import sys
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from robin_hound.engine import Game, Rules, make_bot
from robin_hound.engine.simulate import play_out
from robin_hound.generator.parts.rules.head_start import HeadStart, head_start
from robin_hound.templates import load_spec

USUAL = load_spec().rules
EDITIONS = {
    "2 treasure cards win": replace(USUAL, winning_treasures=2),
    "gang of 3, ring of 5": replace(USUAL, gang_size=3, forest_tiles=4),
    "ring of 17": replace(USUAL, forest_tiles=16),
    "10 cards or 20 bags win": replace(
        USUAL, winning_treasures=10, winning_gold=20, treasures=((1, 16), (2, 16), (3, 16))
    ),
    "both rules for pros": replace(USUAL, duplicate_moves=True, may_refuse=True),
}
PAIRS = (("random", "easy"), ("easy", "medium"))  # the child, and each of the others
GAMES, GAMES_IN_OTHER_EDITIONS = 500, 150
FIRST_SEED = 10_000  # the head start was chosen on lower ones
TOLERANCE = 0.08
CHILD = 0

Kind = Callable[[Game], Game]


def ahead(start: HeadStart) -> Kind:
    return lambda game: start.given(game, CHILD)


def with_two_robbers(game: Game) -> Game:
    """The first two different ones in the pile."""
    pile = list(game.robber_pile)
    first = pile.pop(0)
    second = next(card for card in pile if card.robber != first.robber)
    pile.remove(second)
    position = {**game.to_dict(), "robber_pile": [str(card) for card in pile]}
    position["hands"][CHILD] = [str(first), str(second)]
    return Game.from_dict(game.rules, position)


NONE = ahead(HeadStart(0, 0))
KINDS = {
    "none": NONE,
    "always begins": lambda game: replace(game, turn=CHILD),
    "2 robbers": with_two_robbers,
    "5 steps": ahead(HeadStart(0, 5)),
    "1 treasure": ahead(HeadStart(1, 0)),
    "1 treasure, 5 steps": ahead(HeadStart(1, 5)),
    "2 treasures": ahead(HeadStart(2, 0)),
}


def wins(rules: Rules, players: int, kind: Kind, games: int) -> list[float]:
    """The child's share, for each pair."""
    shares = []
    for weak, strong in PAIRS:
        won = 0
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            game = kind(Game.new(rules, players, seed, first=seed % players))
            bots = [make_bot(weak if seat == CHILD else strong, seed) for seat in range(players)]
            won += play_out(game, bots).winner == CHILD
        shares.append(won / games)
    return shares


def told(shares: list[float]) -> str:
    return f"{fmean(shares):4.0%} ({', '.join(f'{share:.0%}' for share in shares)})"


def miss(shares: list[float], players: int) -> float:
    return abs(fmean(shares) - 1 / players)


def usual_game_holds(players: int, games: int) -> bool:
    print(f"{players} players, {games} games for each pair; fair is {1 / players:.0%}")
    for name, kind in KINDS.items():
        print(f"  {name:20} {told(wins(USUAL, players, kind, games))}", flush=True)
    start = head_start(USUAL, players)
    shares = wins(USUAL, players, ahead(start), games)
    print(f"  printed: {start} {told(shares)}")
    return miss(shares, players) <= TOLERANCE


def edition_holds(name: str, players: int, games: int) -> bool:
    rules = EDITIONS[name]
    start = head_start(rules, players)
    without, helped = (wins(rules, players, kind, games) for kind in (NONE, ahead(start)))
    print(f"{name}, {players} players: none {told(without)}, {start} {told(helped)}", flush=True)
    return miss(helped, players) < miss(without, players)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    is_quick = parser.parse_args().quick
    games, other_games = (5, 2) if is_quick else (GAMES, GAMES_IN_OTHER_EDITIONS)
    print("The child's wins: the mean, then " + " and ".join(f"{weak} against {strong}" for weak, strong in PAIRS))
    held = [usual_game_holds(players, games) for players in range(2, 6)]
    held += [edition_holds(name, players, other_games) for name in EDITIONS for players in (2, 3, 5)]
    return int(not all(held) and not is_quick)


if __name__ == "__main__":
    sys.exit(main())
