"""What reaches the drawing holds no card and no gold that its viewer may not see."""

import random

import pytest

from robin_hound.engine import Game
from robin_hound.engine.view import view_move
from robin_hound.tutor.table.beats import beats
from robin_hound.tutor.table.table import Table
from support.positions import PRO_RULES, position


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("viewer", [None, 1])
def test_a_table_and_its_beats_hold_only_what_lies_open(viewer, open_hands):
    chance, game = random.Random(1), Game.new(PRO_RULES, 3, seed=1)
    while game.winner is None:
        before, game = game, game.play(chance.choice(game.legal_moves()))
        shown = list(beats(view_move(before, game.events, viewer, open_hands)))
        at_rest = Table.of(game.view(viewer, open_hands=open_hands))
        assert (shown[-1].table.hands, shown[-1].table.treasures) == (at_rest.hands, at_rest.treasures)
        for table, event in shown:
            assert event.gold is None or event.seat == viewer
            assert {flight.card for flight in table.flights} <= {None, event.card, *event.cards}
            for seat in range(game.players):
                assert all(bool(card) == (open_hands or seat == viewer) for card in table.hands[seat])
                assert all(bool(gold) == (seat == viewer) for gold in table.treasures[seat])


def test_a_twin_is_shown_where_it_lies_in_a_covered_hand():
    game = position("fox owl", ["", "hare fox+crest boar"])
    meeting = next(beats(view_move(game, game.play("give fox to 1").events, None))).table
    assert {flight.place: str(flight.card) for flight in meeting.flights} == {1: "fox+crest", 3: "fox"}


def test_gold_is_seen_by_its_owner_and_where_it_is_turned_up():
    game = position("fox owl", ["", "", ""], treasures=[[1], [2], [3]])
    assert game.view(None).seen_treasures == (None, None, None)
    assert game.view(0, open_gold=[2]).seen_treasures == ((1,), None, (3,))
