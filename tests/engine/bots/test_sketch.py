"""The expert imagines games by a second, faster copy of the rules. These tests hold it to the real ones."""

import random
from dataclasses import replace

import pytest

from robin_hound.engine import Game, Move, make_bot
from robin_hound.engine.bots.lookahead import Outlook
from robin_hound.engine.bots.search import Guesser
from robin_hound.engine.bots.sketch import Guess, Sketch, quick_card
from support.positions import PRO_RULES, RULES, position

SMALL = replace(PRO_RULES, cast=RULES.cast[:4], gang_size=3, forest_tiles=4, winning_gold=7)


def as_bits(game):
    return [sum(quick_card(game.rules, card)[0] for card in hand) for hand in game.hands]


def with_claims(game):
    while game.offer:
        game = game.play(Move("claim") if Move("claim") in game.legal_moves() else Move("decline"))
    return game


@pytest.mark.parametrize("rules", [RULES, PRO_RULES, SMALL])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_every_move_has_the_effect_that_it_has_in_a_game(rules, players):
    for seed in range(4):
        game, bot = Game.new(rules, players, seed), make_bot("random", seed=seed)
        while game.winner is None:
            view = game.view(game.to_move)
            pile = [quick_card(rules, card) for card in game.robber_pile or rules.robber_deck()]
            sketch = Sketch(view)
            for move in game.legal_moves():
                sketch.start(Guess(as_bits(game), [sum(own) for own in game.treasures], pile, game.treasure_pile))
                sketch.play_first(move)
                real = with_claims(game.play(move))
                assert (sketch.winner, sketch.dogs) == (real.winner, list(real.dogs))
                assert sketch.gold == [sum(own) for own in real.treasures]
                if real.winner is None:
                    assert (sketch.turn, sketch.hands) == (real.turn, as_bits(real))
                if real.winner is None and game.robber_pile:
                    assert sketch.face_up == [quick_card(rules, card) for card in real.face_up]
            game = game.play(bot.choose(view))


def test_guesses_fit_what_was_seen():
    game = position("owl owl", ["owl", "fox"], treasures=[[1, 2], [1, 2, 2, 3]], discards=["owl+crest"] * 3)
    guesser = Guesser(Outlook(game.view(0)), random.Random(1).random)
    guesses = [guesser.guess(8) for _ in range(200)]
    owl = quick_card(RULES, game.face_up[0])[0]
    assert all(robber != owl for guess in guesses for robber, _ in guess.robber_pile)
    assert all(guess.hands == as_bits(game) and guess.gold[0] == 3 for guess in guesses)
    assert {guess.gold[1] for guess in guesses} >= {6, 7, 8, 9}
    assert max(guess.gold[1] for guess in guesses) < RULES.winning_gold
