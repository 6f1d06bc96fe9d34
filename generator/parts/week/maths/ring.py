"""Walks round the ring. The engine plays each one, as a gift to somebody who holds the right number of cards."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .....engine import Card, Game, Move, Rules


class Walk(NamedTuple):
    start: int
    steps: int
    end: int
    earns_treasure: bool


def one_of_each(rules: Rules) -> list[Card]:
    """A card of each robber, plain if the edition has plain ones."""
    return [Card(robber, crest=not rules.plain_copies) for robber in rules.cast]


def give(rules: Rules, gift: Card, hand: Sequence[Card], start: int = 0) -> Walk:
    """What becomes of the giver's dog."""
    rest = list(rules.robber_deck())
    for card in (gift, *hand):
        rest.remove(card)
    players = rules.min_players
    position = {
        "turn": 0,
        "face_up": [str(card) for card in (gift, *rest[: rules.face_up_cards - 1])],
        "hands": [[str(card) for card in hand] if seat == 1 else [] for seat in range(players)],
        "dogs": [start] * players,
        "treasures": [[]] * players,
    }
    game = Game.from_dict(rules, position).play(Move("give", gift, 1))
    steps = sum(event.steps or 0 for event in game.events if event.seat == 0)
    return Walk(start, steps, game.dogs[0], bool(game.treasures[0]))


@cache
def walk(rules: Rules, start: int, steps: int) -> Walk:
    gift, *hand = one_of_each(rules)[:steps]
    return give(rules, gift, hand, start)


def walks(rules: Rules, start: int, moves: Sequence[int]) -> list[Walk]:
    """One after the other."""
    done = []
    for steps in moves:
        done.append(walk(rules, start, steps))
        start = done[-1].end
    return done


def _near_the_castle(rules: Rules, before: int, steps: int) -> Walk:
    """From that many tiles before the castle, as far as the edition allows."""
    return walk(rules, max(1, rules.lap - before), min(steps, rules.gang_size))


def first_walk(rules: Rules) -> Walk:
    return _near_the_castle(rules, 7, 4)


def to_count_on(rules: Rules) -> list[Walk]:
    """Two that stop short of the castle, one that lands on it and one that passes it."""
    two, four = min(2, rules.gang_size - 1), min(4, rules.gang_size)
    return [_near_the_castle(rules, *each) for each in ((8, 3), (two, two), (4, 2), (1, four))]


def journey(rules: Rules) -> list[Walk]:
    """Three moves, of which the last passes the castle."""
    moves = [min(steps, rules.gang_size) for steps in (3, 4, 4)]
    while sum(moves[:-1]) >= rules.lap:
        moves.pop(0)
    return walks(rules, max(0, rules.lap - sum(moves[:-1]) - min(2, moves[-1] - 1)), moves)


def to_work_back(rules: Rules) -> list[Walk]:
    """The first two are shown without their steps, and the others without their start."""
    return [_near_the_castle(rules, *each) for each in ((7, 3), (2, 5), (5, 4), (1, 2))]


def past_the_castle(rules: Rules) -> Walk:
    return _near_the_castle(rules, min(3, rules.gang_size - 1), 5)


def within_reach(rules: Rules) -> list[int]:
    """The tiles from which one move can earn a treasure."""
    moves = range(1, rules.gang_size + 1)
    return [tile for tile in range(rules.lap) if any(walk(rules, tile, steps).earns_treasure for steps in moves)]


def home_in_two(rules: Rules) -> list[list[Walk]]:
    """Every pair of moves from one tile that ends on the castle without passing it."""
    start, moves = rules.lap - min(6, rules.gang_size + 1, rules.forest_tiles), range(1, rules.gang_size + 1)
    pairs = (walks(rules, start, (first, second)) for first in moves for second in moves)
    return [[first, second] for first, second in pairs if not first.earns_treasure and second.end == 0]


def equal_moves(rules: Rules) -> list[Walk]:
    """Moves of one length, of which the last earns the only treasure. So their ends give the length away."""
    steps = min(4, rules.gang_size)
    moves = 3 if 2 * steps < rules.lap else 2
    return walks(rules, max(0, rules.lap - (moves - 1) * steps - 1), [steps] * moves)
