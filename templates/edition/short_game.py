"""The short game, our own variant: the same turns with fewer cards, and an earlier win in which gold plays no part."""

from dataclasses import replace

from ...engine import Rules

_WINNING_TREASURES = 2


def short_rules(rules: Rules) -> Rules:
    """An edition's short game, with the fewest copies of each robber that cannot run out."""
    treasures = min(_WINNING_TREASURES, rules.winning_treasures)
    richest = max(rules.treasure_deck())
    # It takes as many cards to win by gold, so nobody needs to count it.
    short = replace(rules, winning_treasures=treasures, winning_gold=treasures * richest)
    if short.shortages(rules.max_players):  # an edition that is won by gold may have very few treasure cards
        short = replace(short, treasures=((richest, most_treasures_won(short)),))
    for copies in range(1, max(rules.plain_copies, rules.crest_copies)):
        fewer = replace(
            short, plain_copies=min(copies, rules.plain_copies), crest_copies=min(copies, rules.crest_copies)
        )
        if not fewer.shortages(rules.max_players):
            return fewer
    return short


def most_treasures_won(rules: Rules) -> int:
    """In one game at a full table: each player is one short of the win, and then one wins."""
    return rules.max_players * (rules.winning_treasures - 1) + 1
