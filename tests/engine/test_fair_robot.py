import random
from dataclasses import replace

import pytest

from robin_hound.engine import Game, make_bot
from robin_hound.engine.bots.memory import with_recalled_hands
from robin_hound.engine.coach import advise
from robin_hound.engine.fair_robot import MOST_STRENGTH, FairBot, next_strength
from robin_hound.templates import load_spec
from support.positions import PRO_RULES

RULES = load_spec().rules


def positions(rules, players, seeds):
    for seed in seeds:
        game, chance = Game.new(rules, players, seed), random.Random(seed)
        while game.winner is None:
            yield game
            game = game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("rules", [RULES, PRO_RULES])
def test_at_its_weakest_it_takes_a_win_or_a_gang_and_throws_no_card_away_that_it_could_keep(rules):
    gangs = 0
    for game in positions(rules, 3, range(8)):
        view = game.view(game.to_move)
        move, advice = FairBot(0, 1).choose(view), advise(view)
        after = game.play(move)
        assert not advice.wins or after.winner == view.seat
        if advice.reason == "gang":
            gangs += 1
            assert after.events[1].kind == "gang"
        if any(each.action in ("keep", "claim") for each in view.legal_moves()):
            assert move.action not in ("refuse", "decline")
    assert gangs > 5


def test_it_chooses_the_same_whatever_lies_in_the_piles():
    for game in list(positions(RULES, 2, [3]))[::3]:
        other = replace(game, robber_pile=game.robber_pile[::-1], treasure_pile=game.treasure_pile[::-1])
        assert FairBot(80, 1).choose(game.view(game.to_move)) == FairBot(80, 1).choose(other.view(game.to_move))


def test_a_stronger_one_wins_more():
    def wins(strength):
        for seed in range(60):
            game, players = Game.new(RULES, 2, seed, seed % 2), [FairBot(strength, seed), make_bot("easy", seed)]
            while game.winner is None:
                game = game.play(players[game.to_move].choose(game.view(game.to_move)))
            yield game.winner == 0

    assert sum(wins(0)) + 10 < sum(wins(56))


def test_the_strength_rests_at_a_fair_share_and_keeps_to_its_range():
    strength = next_strength(50, True, 1 / 4)
    assert strength > 50
    for _ in range(3):
        strength = next_strength(strength, False, 1 / 4)
    assert strength == 50
    assert (next_strength(0, False, 0.5), next_strength(MOST_STRENGTH, True, 0.5)) == (0, MOST_STRENGTH)


def test_the_memory_aid_has_every_card_that_was_seen_in_its_place_and_no_other():
    for game in positions(PRO_RULES, 4, range(4)):
        assert with_recalled_hands(game.view(1)) == game.view(1, open_hands=True)
    unseen = replace(game, history=(), events=())
    assert any(unseen.hands[2:]) and with_recalled_hands(unseen.view(1)).seen_hands == ((), game.hands[1], (), ())
