"""The notation, and positions as data."""

import contextlib
import json
import pickle
from dataclasses import FrozenInstanceError, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.engine import Game, IllegalMove, Move, NotationError, PositionError, RobinHoundError, make_bot
from support.paths import FORMAT_1
from support.positions import PRO_RULES, RULES, position

POSITION = {
    "turn": 0,
    "face_up": ["fox", "owl+crest"],
    "hands": [["hare"], ["fox+crest", "boar"]],
    "dogs": [0, 7],
    "treasures": [[3], [1, 2]],
    "robber_pile": ["badger"],
    "treasure_pile": [2],
    "discards": [],
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.floats() | st.sampled_from(["fox", "owl+crest", "", "gift"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["card", "seat", "seed", "kind", "rule"]), inner)
    ),
    max_leaves=8,
)


@pytest.mark.parametrize("text", ["keep fox", "give owl+crest to 2", "refuse fox", "claim", "decline"])
def test_notation_round_trips_in_any_case_and_spacing(text):
    assert str(Move.parse(f"  {text.upper().replace(' ', '  ')}\n")) == text


@pytest.mark.parametrize("text", ["", "keep", "give fox", "give fox to me", "keep fox+hat", "claim fox", None, 3])
def test_unreadable_is_not_illegal(text):
    with pytest.raises(NotationError):
        Game.new(RULES, 2, seed=1).play(text)


def test_errors_share_one_base_and_survive_pickling():
    assert all(issubclass(error, RobinHoundError) for error in (IllegalMove, NotationError, PositionError))
    assert pickle.loads(pickle.dumps(IllegalMove("crest", "keep fox+crest"))).rule == "crest"


def test_a_game_is_immutable_and_picklable():
    game = Game.new(RULES, 2, seed=1)
    with pytest.raises(FrozenInstanceError):
        game.turn = 1
    assert pickle.loads(pickle.dumps(game)) == game


def test_unnamed_cards_go_underneath():
    table = Game.from_dict(RULES, POSITION).to_dict()
    assert (table["robber_pile"][0], len(table["robber_pile"])) == ("badger", 31)
    assert (table["treasure_pile"][0], len(table["treasure_pile"])) == (2, 18)


def test_hands_without_a_history_count_as_seen():
    seen = Game.from_dict(RULES, POSITION).view(0).history
    assert [(event.seat, [str(card) for card in event.cards]) for event in seen] == list(enumerate(POSITION["hands"]))


def test_a_saved_game_brings_its_professional_switches():
    assert Game.from_dict(RULES, Game.new(PRO_RULES, 2, seed=1).to_dict()).rules == PRO_RULES


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"turn": 2}, "turn"),
        ({"turn": True}, "turn"),
        ({"dogs": [0, 9]}, "dogs"),
        ({"dogs": [0]}, "dogs"),
        ({"face_up": ["fox"]}, "face_up"),
        ({"face_up": ["fox", "elk"]}, "elk"),
        ({"hands": [["hare"]]}, "players"),
        ({"hands": [["hare", "hare+crest"], []]}, "hands"),
        ({"hands": [["fox", "owl", "hare", "boar", "badger"], []]}, "gang"),
        ({"discards": ["fox", "fox", "fox"]}, "fox"),
        ({"treasures": [[4], []]}, "treasure"),
        ({"treasures": [[3, 3, 3, 1], [1, 1, 1, 1, 1]]}, "first win"),
        ({"treasures": [[1] * 6, []]}, "first win"),
        ({"face_up": ["fox"], "offer": {"card": "owl", "seat": 1}}, "may_refuse"),
        ({"format": 2}, "update"),
        ({"dog": [0, 0]}, "unknown key 'dog'"),
        ({"history": [{"kind": "gift", "rule": "give-new", "seat": 0}]}, "missing"),
        ({"shuffle": {"seed": 1, "draws": 10**12}}, "draws"),
    ],
)
def test_impossible_positions_are_refused(change, named):
    with pytest.raises(PositionError, match=named):
        Game.from_dict(RULES, {**POSITION, **change})


@pytest.mark.parametrize(
    ("rules", "players", "first"), [(RULES, 1, 0), (RULES, 6, 0), (RULES, 2, 2), (replace(RULES, gang_size=7), 2, 0)]
)
def test_impossible_tables_are_refused(rules, players, first):
    with pytest.raises(PositionError):
        Game.new(rules, players, seed=1, first=first)


@given(st.sampled_from(list(Game.new(RULES, 2, seed=1).to_dict())), JSON)
def test_any_data_gives_a_whole_game_or_our_error(key, value):
    with contextlib.suppress(PositionError):
        game = Game.from_dict(RULES, {**POSITION, key: value})
        assert Game.from_dict(RULES, game.to_dict()) == game


def test_a_position_stored_in_format_1_opens_whole_and_goes_on_as_it_did():
    stored = json.loads((FORMAT_1 / "position.json").read_text())
    game = Game.from_dict(RULES, stored)
    assert game.to_dict() == stored
    while game.winner is None:
        game = game.play(game.legal_moves()[0])
    assert (game.treasures, game.shuffler.draws) == (((2, 2, 3, 2, 1), (1, 2, 3, 1), (2, 2)), 78)


@pytest.mark.parametrize(
    "change",
    [
        {"gang_size": 0},
        {"gang_size": 4.5},
        {"plain_copies": -1},
        {"crest_copies": None},
        {"cast": ("fox",) * 6},
        {"cast": "foxowl"},
        {"cast": (1, 2, 3, 4, 5, 6)},
        {"winning_gold": 0},
        {"winning_treasures": True},
        {"face_up_cards": 0},
        {"forest_tiles": "8"},
        {"min_players": 1},
        {"max_players": 1},
        {"treasures": {1: 21}},
        {"treasures": ((0, 21),)},
        {"treasures": ((1, 30), (2, -1))},
        {"may_refuse": "false"},
        {"duplicate_moves": 1},
    ],
    ids=str,
)
def test_impossible_rules_are_refused_by_name(change):
    rules, [key] = replace(RULES, **change), change
    with pytest.raises(PositionError, match=f"rules.{key}"):
        Game.new(rules, 2, seed=1)
    with pytest.raises(PositionError, match=key):
        position("fox owl", ["", ""], rules)


@pytest.mark.parametrize("change", [{"gang_size": 1}, {"face_up_cards": 1}, {"plain_copies": 0}, {"winning_gold": 1}])
def test_the_smallest_possible_numbers_still_make_a_game(change):
    game, bot = Game.new(replace(RULES, **change), 2, seed=1), make_bot("random")
    for _ in range(500):
        if game.winner is None:
            game = game.play(bot.choose(game.view(game.to_move)))
    assert game.winner is not None


def test_shortages_are_found_under_both_names():
    rules = replace(RULES, forest_tiles=3)
    assert rules.shortages(2) == [("ring-too-short", 3, 4)]


def test_the_cards_must_last_to_the_end_and_no_longer():
    # Five hands of four and the two face up; four treasure cards each and the one that wins.
    robbers, treasures = replace(RULES, plain_copies=1, crest_copies=0), replace(RULES, treasures=((1, 20),))
    cast = tuple(f"robber{number}" for number in range(22))
    assert replace(robbers, cast=cast[:21]).shortages(5) == [("robbers-run-out", 21, 22)]
    assert treasures.shortages(5) == [("treasures-run-out", 20, 21)]
    assert replace(robbers, cast=cast).shortages(5) == replace(treasures, treasures=((1, 21),)).shortages(5) == []
