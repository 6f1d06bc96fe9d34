"""What holds at every moment of every game."""

import json
import random
import statistics
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robin_hound.engine import Game, IllegalMove
from support.positions import RULES

LONGEST = 300


def played(rules, players, seed):
    chooser = random.Random(seed + 1)
    games = [Game.new(rules, players, seed=seed)]
    while games[-1].winner is None and len(games) < LONGEST:
        games.append(games[-1].play(chooser.choice(games[-1].legal_moves())))
    return games


switches = st.builds(lambda a, b: replace(RULES, duplicate_moves=a, may_refuse=b), st.booleans(), st.booleans())
tables = st.tuples(switches, st.integers(2, 5), st.integers(0, 2**64))


@given(tables)
def test_no_card_is_lost_or_made_and_there_is_always_a_move(table):
    for game in played(*table):
        robbers = game.face_up + game.robber_pile + game.discards + sum(game.hands, ())
        assert Counter(robbers) == Counter(RULES.robber_deck())
        assert Counter(game.treasure_pile + sum(game.treasures, ())) == {1: 7, 2: 7, 3: 7}
        moves = game.legal_moves()
        assert bool(moves) == (game.winner is None)
        assert len(set(moves)) == len(moves)
        assert game.view(game.to_move).legal_moves() == moves


@settings(max_examples=15)
@given(tables)
def test_exactly_the_listed_moves_can_be_played(table):
    for game in played(*table):
        cards = [*game.face_up, "hare"]
        tried = ["claim", "decline", *(f"{action} {card}" for action in ("keep", "refuse") for card in cards)]
        accepted = set()
        for move in tried + [f"give {card} to {seat}" for card in cards for seat in range(6)]:
            try:
                game.play(move)
            except IllegalMove:
                continue
            accepted.add(move)
        assert accepted == {str(move) for move in game.legal_moves()}


@settings(max_examples=20)
@given(tables)
def test_the_same_seed_gives_the_same_game(table):
    assert played(*table) == played(*table)


def test_a_seed_names_the_same_game_in_every_release():
    table = Game.new(RULES, 3, seed=7).to_dict()
    assert table["face_up"] + table["robber_pile"][:3] == [
        "hare+crest",
        "hedgehog+crest",
        "boar+crest",
        "badger+crest",
        "owl",
    ]
    assert table["treasure_pile"][:8] == [1, 3, 2, 1, 1, 3, 3, 2]


@settings(max_examples=10)
@given(tables)
def test_positions_round_trip_through_json(table):
    for game in played(*table):
        assert Game.from_dict(RULES, json.loads(json.dumps(game.to_dict()))) == game


def test_positions_round_trip_while_a_card_is_on_offer():
    offers = [game for game in played(replace(RULES, may_refuse=True), 4, seed=3) if game.offer]
    assert len(offers) > 10
    assert all(Game.from_dict(RULES, game.to_dict()) == game for game in offers)


@settings(max_examples=20)
@given(tables)
def test_a_view_is_the_same_whatever_the_secrets_are(table):
    for game in played(*table)[:-1:3]:
        for seat in range(game.players):
            other_secrets = replace(
                game,
                robber_pile=game.robber_pile[::-1],
                treasure_pile=game.treasure_pile[::-1],
                shuffler=game.shuffler._replace(seed=-1),
                hands=tuple(own if s == seat else game.face_up[:1] * len(own) for s, own in enumerate(game.hands)),
                treasures=tuple(own if s == seat else (0,) * len(own) for s, own in enumerate(game.treasures)),
                history=tuple(e._replace(gold=0) if e.gold and e.seat != seat else e for e in game.history),
            )
            view = game.view(seat)
            assert other_secrets.view(seat) == view
            assert sum(event.gold or 0 for event in view.history) == view.gold == sum(game.treasures[seat])


@pytest.mark.parametrize(("players", "turns"), [(2, 32.3), (3, 43.0), (4, 53.6), (5, 64.0)])
def test_random_play_lasts_as_long_as_the_reference_figures(players, turns):
    lengths = [len(played(RULES, players, seed)) - 1 for seed in range(0, 1600, 2)]
    assert statistics.mean(lengths) == pytest.approx(turns, abs=1)
