from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.short_game import short_rules

OURS = load_spec().rules
EDITIONS = [
    OURS,
    replace(OURS, winning_gold=3),
    replace(OURS, treasures=((10, 1),)),
    replace(OURS, plain_copies=6, crest_copies=0),
    replace(OURS, gang_size=6, plain_copies=5),
]


@pytest.mark.parametrize("rules", EDITIONS)
def test_it_can_be_played_and_only_the_second_treasure_wins(rules):
    short = short_rules(rules)
    assert not short.shortages(short.max_players)
    assert len(short.robber_deck()) < len(rules.robber_deck())
    bags = set(short.treasure_deck())
    assert not any(short.winning_rule((one,)) for one in bags)
    assert {short.winning_rule(two) for two in combinations_with_replacement(bags, 2)} == {"win-cards"}
    assert short_rules(short) == short
