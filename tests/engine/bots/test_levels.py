import hashlib
import json
import os
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from robin_hound.engine import Game, RobinHoundError, make_bot
from robin_hound.engine.bots.levels import LEVELS
from robin_hound.engine.bots.lookahead import Outlook
from robin_hound.engine.bots.memory import recalled_hands
from robin_hound.engine.simulate import play_out, simulate
from support.positions import PRO_RULES, RULES, position

THINKERS = ("medium", "expert")
FOUR = "fox hare badger boar"


def states(rules, players, seed, level="random"):
    """Each position of a game in which somebody is to move."""
    game, bot = Game.new(rules, players, seed), make_bot(level, seed=seed)
    while game.winner is None:
        yield game
        game = game.play(bot.choose(game.view(game.to_move)))


def choice(level, game, seed=0):
    return str(make_bot(level, seed=seed).choose(game.view(game.to_move)))


@pytest.mark.parametrize("rules", [RULES, PRO_RULES])
@pytest.mark.parametrize("players", [2, 5])
def test_perfect_memory_knows_every_hand_and_a_short_one_is_never_wrong(rules, players):
    forgot = False
    for game in states(rules, players, seed=3):
        view, hands = game.view(game.to_move), [set(hand) for hand in game.hands]
        assert [set(hand) for hand in recalled_hands(view)] == hands
        short = recalled_hands(view, 2)
        assert all(set(known) <= hand for known, hand in zip(short, hands, strict=True))
        assert sum(map(len, short)) <= len(view.hand) + 2
        forgot |= [set(hand) for hand in short] != hands
    assert forgot


def test_a_forgetful_player_loses_the_oldest_card_first():
    game = position("fox owl", ["", ""], robber_pile=["hare", "boar", "badger", "hedgehog"])
    for move in ("give fox to 1", "keep owl", "give hare to 1"):
        game = game.play(move)
    assert {card.robber for card in recalled_hands(game.view(0), 2)[1]} == {"owl", "hare"}


@pytest.mark.parametrize("level", THINKERS)
def test_takes_a_win(level):
    game = position("owl fox+crest", ["", "fox hare"], dogs=[6, 0], treasures=[[3, 3, 3], []])
    assert choice(level, game) == "give owl to 1"


@pytest.mark.parametrize("level", THINKERS)
def test_does_not_give_the_win_away(level):
    game = position("owl+crest fox+crest", ["", FOUR], treasures=[[], [1, 1, 1, 1]])
    assert choice(level, game) == "give fox+crest to 1"


@pytest.mark.parametrize("level", THINKERS)
def test_knows_that_the_giver_wins_first(level):
    game = position("owl+crest fox+crest", ["", FOUR], dogs=[4, 0], treasures=[[2, 2, 2, 2], [1, 1, 1, 1]])
    assert choice(level, game) == "give owl+crest to 1"


@pytest.mark.parametrize("level", THINKERS)
def test_refuses_when_every_gift_would_lose(level):
    game = position("owl+crest fox+crest", ["", FOUR], PRO_RULES, dogs=[0, 8], treasures=[[], [1, 1, 1, 1]])
    assert choice(level, game).startswith("refuse")


@pytest.mark.parametrize("level", THINKERS)
def test_claims_a_winning_card(level):
    game = position("owl fox", ["", FOUR], PRO_RULES, treasures=[[], [1, 1, 1, 1]]).play("refuse owl")
    assert choice(level, game) == "claim"


def test_the_expert_sees_a_threat_that_medium_misses():
    # With a fourth card in our hand, giving us the hedgehog would take seat 1 five steps, to the castle and the win.
    game = position("owl hedgehog+crest", ["fox hare boar", ""], dogs=[7, 4], treasures=[[3, 3, 2], [1, 1, 1, 1]])
    assert choice("medium", game) == "keep owl"
    assert choice("expert", game).startswith("give")


@pytest.mark.parametrize("level", LEVELS)
def test_chooses_the_same_after_an_undo_a_resume_or_a_change_of_the_hidden_cards(level):
    bot = make_bot(level, seed=5)
    games = list(states(PRO_RULES, 3, seed=2))[::6]
    first_time = [bot.choose(game.view(game.to_move)) for game in games]
    bot = pickle.loads(pickle.dumps(bot))
    for game, move in reversed(list(zip(games, first_time, strict=True))):
        saved = json.loads(json.dumps(game.to_dict()))
        saved["robber_pile"].reverse()
        saved["treasure_pile"].reverse()
        assert bot.choose(Game.from_dict(PRO_RULES, saved).view(game.to_move)) == move


def test_the_seed_matters_and_so_does_its_sign():
    games = list(states(RULES, 4, seed=1))
    assert len({tuple(choice("random", game, seed) for game in games) for seed in (0, 1, -1, 10**30)}) == 4


WHOLE_GAME = """
from dataclasses import replace
from robin_hound.engine import Game, make_bot
from robin_hound.templates import load_spec
game = Game.new(replace(load_spec().rules, may_refuse=True), 4, seed=11)
bots = [make_bot(level, seed=4) for level in ("random", "easy", "medium", "expert")]
while game.winner is None:
    move = bots[game.to_move].choose(game.view(game.to_move))
    print(move, end=";")
    game = game.play(move)
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_names_the_same_game_on_every_machine(hash_seed):
    """The digest is a recording. It changes with any deliberate change to how a bot plays, and must not otherwise."""
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    moves = subprocess.run([sys.executable, "-c", WHOLE_GAME], env=environment, capture_output=True, check=True).stdout
    assert hashlib.sha256(moves).hexdigest()[:16] == "70efb1184cf07772"


@pytest.mark.parametrize(
    ("level", "against", "games"), [("easy", "random", 100), ("medium", "easy", 100), ("medium", "random", 50)]
)
def test_a_level_beats_those_below(level, against, games):
    assert simulate(RULES, [make_bot(level), make_bot(against)], games).wins(0).low > 0.5


@pytest.mark.parametrize("level", ["easy", *THINKERS])
def test_cautious_bots_do_not_refuse_for_ever(level):
    # Nothing may be kept here, and every first gift helps the receiver more than the giver.
    rules = replace(RULES, plain_copies=0, crest_copies=6, may_refuse=True, winning_treasures=2)
    game = Game.new(rules, 2, seed=1)
    view = game.view(0)
    assert {move.action for move in Outlook(view).best(view.legal_moves())} == {"refuse"}
    assert play_out(game, [make_bot(level)] * 2).winner is not None


@st.composite
def tables(draw):
    cast, players = draw(st.integers(2, 9)), draw(st.integers(2, 5))
    gang = draw(st.integers(2, min(cast, 6)))
    rules = replace(
        RULES,
        cast=tuple(f"r{number}" for number in range(cast)),
        gang_size=gang,
        forest_tiles=draw(st.integers(gang - 1, 10)),
        plain_copies=draw(st.integers(0, 4)),
        crest_copies=draw(st.integers(0, 4)),
        face_up_cards=draw(st.integers(1, 3)),
        winning_gold=draw(st.integers(1, 8)),
        winning_treasures=draw(st.integers(1, 3)),
        treasures=tuple(sorted(draw(st.dictionaries(st.integers(1, 9), st.integers(1, 8), min_size=1)).items())),
        duplicate_moves=draw(st.booleans()),
        may_refuse=draw(st.booleans()),
    )
    assume(not rules.shortages(players))
    return Game.new(rules, players, draw(st.integers(0, 999)))


@pytest.mark.parametrize(("level", "examples"), [("random", 40), ("easy", 40), ("medium", 100), ("expert", 15)])
def test_every_table_finishes_under_any_rules(level, examples):
    @settings(max_examples=examples)
    @given(tables())
    def finishes(game):
        assert play_out(game, [make_bot(level)] * game.players).winner is not None

    finishes()


@pytest.mark.parametrize("level", LEVELS)
def test_plays_on_from_a_history_that_leaves_out_the_hands(level):
    history = [{"kind": "reveal", "rule": "refill", "seat": 1, "card": "owl"}]
    game = position("owl fox", ["hare", FOUR, "boar"], treasures=[[3, 3], [3, 3, 3], [2, 2]], history=history)
    assert recalled_hands(game.view(0))[1] == ()
    assert play_out(game, [make_bot(level)] * 3).winner is not None


def test_bad_arguments_say_what_to_give():
    game, bot = Game.new(RULES, 2, seed=1), make_bot("easy")
    finished = position("owl fox", ["", ""], treasures=[[3, 3, 3, 1], []])
    for call, hint in [
        (lambda: make_bot("hard"), "random, easy, medium, expert"),
        (lambda: make_bot("easy", seed="7"), "whole number"),
        (lambda: bot.choose(game), r"game\.view"),
        (lambda: bot.choose(game.view(1)), "seat 0 is to move"),
        (lambda: bot.choose(finished.view(0)), "over"),
    ]:
        with pytest.raises(RobinHoundError, match=hint):
            call()
