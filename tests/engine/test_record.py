from dataclasses import dataclass, replace

import pytest

from robin_hound.engine import Game, IllegalMove, Move, Rules
from robin_hound.engine.record import Record, rules_key
from support.positions import RULES


def test_a_record_holds_every_game_on_the_way_and_can_be_cut_back():
    record = Record.new(RULES, players=3, seed=7, first=2)
    game = Game.new(RULES, 3, 7, 2)
    for _ in range(5):
        move = game.legal_moves()[-1]
        record, game = record.after([move]), game.play(move)
    assert (record.game, record.first, len(record.games)) == (game, 2, 6)
    assert record.before(2).after(record.moves[2:]).games == record.games
    with pytest.raises(IllegalMove):
        record.after([Move("claim")])


def test_the_key_of_saved_games_outlasts_a_new_field_of_the_rules():
    @dataclass(frozen=True)
    class LaterRules(Rules):
        head_start: int = 0

    later = LaterRules(**vars(RULES))
    assert rules_key(RULES) == rules_key(later) == "5a4fc84a5b767b11"  # as in the stored samples
    assert len({rules_key(each) for each in (later, replace(later, head_start=1), replace(later, gang_size=4))}) == 3
