"""How near to winning some treasure cards are.

Later cards are reckoned as drawn from the full treasure deck, which is close enough to choose a move by.
Floats are added in plain loops, because `sum` rounds differently from Python 3.12 on.
"""

from functools import lru_cache

from ..rules import Rules


class Odds:
    """Estimates for one set of rules, each worked out once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        cards = len(rules.treasure_deck())
        self._draws = [(bags, count / cards) for bags, count in sorted(rules.treasures) if count]
        self._needed: dict[tuple[int, int], float] = {}
        self._hidden_gold: dict[int, dict[int, float]] = {0: {0: 1.0}}  # by key, so that threads can share it

    def wins(self, cards: int, gold: int) -> bool:
        return cards >= self._rules.winning_treasures or gold >= self._rules.winning_gold

    def next_wins(self, cards: int, gold: int) -> float:
        """The chance that one more treasure card wins."""
        chance = 0.0
        for bags, share in self._draws:
            if self.wins(cards + 1, gold + bags):
                chance += share
        return chance

    def next_wins_unseen(self, cards: int) -> float:
        """The same for a player whose cards lie face down, and who has not won with them."""
        winning = possible = 0.0
        for gold, share in self._gold_short_of_a_win(cards).items():
            winning += share * self.next_wins(cards, gold)
            possible += share
        return winning / possible if possible else 1.0

    def cards_needed(self, cards: int, gold: int) -> float:
        """How many more treasure cards it takes to win, on average."""
        if (cards, gold) not in self._needed:
            needed = 1.0
            for bags, share in self._draws:
                if not self.wins(cards + 1, gold + bags):
                    needed += share * self.cards_needed(cards + 1, gold + bags)
            self._needed[cards, gold] = needed
        return self._needed[cards, gold]

    def _gold_short_of_a_win(self, cards: int) -> dict[int, float]:
        if cards not in self._hidden_gold:
            shares: dict[int, float] = {}
            for gold, so_far in self._gold_short_of_a_win(cards - 1).items():
                for bags, share in self._draws:
                    if gold + bags < self._rules.winning_gold:
                        shares[gold + bags] = shares.get(gold + bags, 0.0) + so_far * share
            self._hidden_gold[cards] = shares
        return self._hidden_gold[cards]


@lru_cache(maxsize=16)
def odds_for(rules: Rules) -> Odds:
    return Odds(rules)
