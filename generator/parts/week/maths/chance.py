"""Certain, possible or impossible: each verdict goes through all that a picture leaves unseen."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import Literal, NamedTuple

from .....engine import Card, Rules
from .gold import Holding, goal, in_the_deck, kinds, still_playing
from .ring import give, one_of_each

Verdict = Literal["certain", "possible", "impossible"]
VERDICTS: tuple[Verdict, ...] = ("certain", "possible", "impossible")
MOST_SECRETS = 4
_MOST_HELD = 4


class Pile(NamedTuple):
    """One of these cards is drawn. Is it the first robber of the cast?"""

    cards: tuple[Card, ...]
    verdict: Verdict


class Gift(NamedTuple):
    """The first robber of the cast is given to somebody with these cards. Does the giver walk `steps`?"""

    seen: tuple[Card, ...]
    unseen: int
    steps: int
    outcomes: dict[int, tuple[Card, ...]]  # the steps that the gift can bring, each with a hand that leads to them

    @property
    def verdict(self) -> Verdict:
        return verdict_on(steps == self.steps for steps in self.outcomes)


class Hoard(NamedTuple):
    """Somebody with these treasure cards draws one more. Is that enough?"""

    seen: Holding
    unseen: int
    verdict: Verdict
    least: int  # gold, with the new card
    most: int

    @property
    def cards(self) -> int:
        return len(self.seen) + self.unseen


def verdict_on(cases: Iterable[bool]) -> Verdict:
    found = set(cases)
    return "possible" if len(found) > 1 else "certain" if True in found else "impossible"


def piles(rules: Rules) -> list[Pile]:
    def copies(robber: str) -> list[Card]:
        return [card for card in rules.robber_deck() if card.robber == robber]

    wanted, *others = one_of_each(rules)
    rest = [*others[:2], *copies(others[0].robber)[1:2]]
    shown = ([rest[0], wanted, *rest[1:2]], copies(wanted.robber)[:3], rest, [*copies(wanted.robber)[:2], rest[0]])
    return [Pile(tuple(cards), verdict_on(card.robber == wanted.robber for card in cards)) for cards in shown]


def _spare_cards(rules: Rules) -> list[Card]:
    """A card of each robber that somebody can hold while the gift is on its way."""
    left = Counter(rules.robber_deck()) - Counter(one_of_each(rules)[:1])
    first_of = {card.robber: card for card in reversed(left)}
    return [first_of[robber] for robber in rules.cast if robber in first_of]


def gifts(rules: Rules) -> list[Gift]:
    """A coat of arms in the receiver's hand changes nobody's steps, so one card stands for each robber."""
    gift, *others = one_of_each(rules)
    spare, held = _spare_cards(rules), min(2, rules.gang_size - 1)

    def asked(seen: list[Card], unseen: int, steps: int) -> Gift:
        hands = ((*seen, *rest) for rest in combinations([card for card in spare if card not in seen], unseen))
        outcomes = {give(rules, gift, hand).steps: hand for hand in hands}
        return Gift(tuple(seen), unseen, steps, dict(sorted(outcomes.items())))

    return [
        asked(others[:held], 0, held + 1),
        asked(spare[:held][::-1], 0, held + 1),
        asked(others[-1:][: held - 1], 1, held + 1),
        asked([], 1, 3 if rules.gang_size > 2 else 1),
    ]


class NextCard(NamedTuple):
    """Whether one more treasure card wins or, if `bags` is given, makes at least that much gold."""

    rules: Rules
    bags: int | None = None

    def is_enough(self, cards: Holding) -> bool:
        return bool(self.rules.winning_rule(cards)) if self.bags is None else sum(cards) >= self.bags

    def hoard(self, seen: Holding, unseen: int) -> Hoard | None:
        """Either all cards are seen or none is. None if nobody can hold them and draw again."""
        held = still_playing(self.rules, unseen) if unseen else [seen]
        drawn = ((*cards, bags) for cards in held for bags in kinds(self.rules))
        cases = [cards for cards in drawn if in_the_deck(self.rules, cards)]
        if not cases:
            return None
        return Hoard(seen, unseen, verdict_on(map(self.is_enough, cases)), min(map(sum, cases)), max(map(sum, cases)))

    def _open(self, cards: int) -> list[Hoard]:
        return [hoard for seen in still_playing(self.rules, cards) if (hoard := self.hoard(seen, 0))]

    def hoards(self) -> list[Hoard]:
        """For each verdict, the most cards face down that lead to it."""
        hidden = {hoard.verdict: hoard for cards in range(_MOST_HELD + 1) if (hoard := self.hoard((), cards))}
        order: tuple[Verdict, ...] = ("possible", "impossible", "certain")
        return [hidden[verdict] for verdict in order if verdict in hidden]

    def secrets(self) -> list[Hoard]:
        """All holdings of one size with which it is possible and not certain, if they are few enough to draw."""
        by_size = ([each for each in self._open(cards) if each.verdict == "possible"] for cards in range(1, _MOST_HELD))
        return max((found for found in by_size if len(found) <= MOST_SECRETS), key=len, default=[])


def next_card(rules: Rules) -> NextCard:
    """About winning, unless the few cards that fit a page are too far from it."""
    winning = NextCard(rules)
    is_in_reach = any(hoard.verdict != "impossible" for hoard in winning.hoards())
    return winning if is_in_reach else NextCard(rules, goal(rules).bags)
