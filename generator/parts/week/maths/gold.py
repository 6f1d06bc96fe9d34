"""The treasure cards that one player can come to hold, and the ways in which they make an amount of gold."""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from .....engine import Rules

Holding = tuple[int, ...]  # the bags on each card, the richest first

MOST_CARDS = 5  # in a row on the page
MOST_WAYS = 6
_EASY_AMOUNT, _LARGEST_AMOUNT = 10, 20  # for the first school years


class Goal(NamedTuple):
    """Every way to have exactly `bags` on at most `most_cards` cards."""

    bags: int
    most_cards: int
    ways: tuple[Holding, ...]


def kinds(rules: Rules) -> list[int]:
    return sorted(set(rules.treasure_deck()))


def scarce(rules: Rules) -> list[tuple[int, int]]:
    """The bags and the copies of each card that can run out within one row."""
    row = min(MOST_CARDS, rules.winning_treasures)
    return [(bags, copies) for bags, copies in sorted(rules.treasures) if 0 < copies < row]


def in_the_deck(rules: Rules, cards: Holding) -> bool:
    copies = dict(rules.treasures)
    return all(count <= copies[bags] for bags, count in Counter(cards).items())


@cache
def holdings(rules: Rules, cards: int) -> tuple[Holding, ...]:
    """The game stops at a win, so the cards must not have won before the richest came."""
    every = combinations_with_replacement(reversed(kinds(rules)), cards)
    return tuple(each for each in every if in_the_deck(rules, each) and not rules.winning_rule(each[1:]))


def still_playing(rules: Rules, cards: int) -> list[Holding]:
    return [each for each in holdings(rules, cards) if not rules.winning_rule(each)]


@cache
def goal(rules: Rules) -> Goal:
    """The gold that wins. Where that is too much for a page or leaves nothing to find, another amount."""
    goals = []
    ways: dict[int, list[Holding]] = defaultdict(list)
    for cards in range(1, min(MOST_CARDS, rules.winning_treasures) + 1):
        for each in holdings(rules, cards):
            ways[sum(each)].append(each)
        goals += [Goal(bags, cards, tuple(found)) for bags, found in ways.items() if len(found) <= MOST_WAYS]

    def merit(each: Goal) -> tuple[int, ...]:
        is_small, wins = each.bags <= _LARGEST_AMOUNT, each.bags == rules.winning_gold
        ways = len(each.ways)
        return (
            is_small,
            each.bags <= rules.winning_gold,
            ways > 1,
            wins,
            min(ways, 3),
            -abs(each.bags - _EASY_AMOUNT),
            each.most_cards,
        )

    return max(goals, key=merit)


def to_count(rules: Rules) -> list[Holding]:
    """A small and a larger holding."""
    found = [holdings(rules, cards) for cards in (1, 2, 3)]
    return [each[len(each) // 3] for each in found if each][-2:]


def with_gaps(goal: Goal, gaps: int, rows: int) -> dict[Holding, list[Holding]]:
    """The cards that are shown, and all that can be on the empty ones. Each row lacks another amount."""
    by_lack: dict[int, Holding] = {}
    for way in goal.ways:
        for start in reversed(range(len(way) - gaps + 1)):
            shown = way[:start] + way[start + gaps :]
            by_lack.setdefault(goal.bags - sum(shown), shown)
    return {shown: _completions(goal, shown, gaps) for shown in list(by_lack.values())[:rows]}


def _completions(goal: Goal, shown: Holding, gaps: int) -> list[Holding]:
    rests = (tuple((Counter(way) - Counter(shown)).elements()) for way in goal.ways if len(way) == len(shown) + gaps)
    return [rest for rest in rests if len(rest) == gaps]


def to_compare(rules: Rules) -> tuple[Holding, Holding] | None:
    """The poorer and the richer of two players. If it can be, the poorer has more cards."""
    small = [each for cards in (1, 2, 3, 4) for each in still_playing(rules, cards) if sum(each) <= _EASY_AMOUNT]
    pairs = [(a, b) for a, b in product(small, small) if sum(a) < sum(b) and in_the_deck(rules, a + b)]
    return max(pairs, key=lambda pair: (len(pair[0]) - len(pair[1]), sum(pair[0])), default=None)


def too_few(rules: Rules, goal: Goal) -> Holding:
    """The richest cards of the deck, as many as still fall short of the goal."""
    richest = rules.treasure_deck()[::-1][: goal.most_cards]
    return max((richest[:cards] for cards in range(len(richest) + 1) if sum(richest[:cards]) < goal.bags), key=len)
