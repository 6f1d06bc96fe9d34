"""What a teacher needs on the blackboard: enough cards for a whole turn and for both ways to win."""

from collections import Counter

from ..engine import Rules


def winning_gold(rules: Rules) -> list[int]:
    """Treasure cards, richest first, that win by their gold; none if this edition's cannot."""
    drawn: list[int] = []
    for bags in sorted(rules.treasure_deck(), reverse=True):
        missing = rules.winning_gold - sum(drawn)
        drawn.append(missing if 0 < missing < bags and missing in rules.treasure_deck() else bags)
        if rules.winning_rule(tuple(drawn)):
            break
    return drawn if sum(drawn) >= rules.winning_gold else []


def demo_card_ids(rules: Rules) -> list[str]:
    """Every robber twice, so that a gift can be one that the receiver has."""
    robbers = []
    for robber in rules.cast:
        cards = [card for card in rules.robber_deck() if card.robber == robber]
        robbers += [cards[0], cards[-1]][: len(cards)]
    return [*map(str, robbers), *(f"treasure-{bags}" for bags in _treasures(rules)), "aid"]


def _treasures(rules: Rules) -> list[int]:
    """One of each kind and a win by gold. Poor cards are added until their number wins before their gold does."""
    deck = Counter(rules.treasure_deck())
    shown = Counter(set(deck)) | Counter(winning_gold(rules))
    for bags in sorted((deck - shown).elements()):
        poorest = sorted(shown.elements())[: rules.winning_treasures]
        if len(poorest) == rules.winning_treasures and (sum(poorest) < rules.winning_gold or bags >= poorest[-1]):
            break
        shown[bags] += 1
    return sorted(shown.elements())
