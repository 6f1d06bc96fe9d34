import pickle
import random
from dataclasses import replace
from functools import reduce
from itertools import count

import pytest

from robin_hound.engine import Game, IllegalMove, Move, RobinHoundError
from robin_hound.engine.review import full_review, review
from robin_hound.engine.review.decision import decisions_of
from robin_hound.engine.shuffle import Shuffler
from support.positions import PRO_RULES, RULES, position
from support.reviews import LATE, played_game

SMALL = replace(PRO_RULES, cast=("a", "b", "c", "d"), gang_size=3, forest_tiles=4, face_up_cards=3, winning_gold=7)
ONE_CARD = replace(RULES, face_up_cards=1, winning_treasures=3)
TABLES = [(RULES, 2), (RULES, 5), (PRO_RULES, 3), (SMALL, 4), (ONE_CARD, 2)]
GIFT = "give owl+crest to 1"


def games_of(start, moves):
    return reduce(lambda games, move: [*games, games[-1].play(move)], moves, [start])


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_careless_game_has_up_to_three_points_in_order_and_always_the_same(rules, players):
    start, moves = played_game(rules, players, seed=2)
    found, games = full_review(start, moves, 0), games_of(start, moves)
    assert review(start, map(str, moves), 0) == list(pickle.loads(pickle.dumps(found)).points)
    indexes = [point.index for point in found.points]
    assert 1 <= len(indexes) <= 3 and indexes == sorted(set(indexes)) and not found.is_careful
    assert games[found.praise.index].to_move == 0 and found.praise.index not in indexes
    for point in found.points:
        assert games[point.index].to_move == 0 and point.played == moves[point.index]
        assert {point.better, *point.also_better} <= set(games[point.index].legal_moves()) - {point.played}


def with_other_secrets(start, moves, chance):
    """A deal in which the same moves show seat 0 the same, with other gold and other cards left in the piles."""
    end = games_of(start, moves)[-1]
    drawers = [event.seat for event in end.history if event.kind == "treasure"]
    hidden = [place for place in range(len(start.treasure_pile)) if drawers[place : place + 1] != [0]]
    turned_up = sum(event.kind == "reveal" for event in end.history)
    while True:
        others = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
        treasures = tuple(start.treasure_pile[others.get(place, place)] for place in range(len(start.treasure_pile)))
        twin = replace(start, treasure_pile=treasures)
        if rest := start.robber_pile[turned_up:]:
            robbers = (*start.robber_pile[:turned_up], *chance.sample(rest, len(rest)))
            twin = replace(twin, robber_pile=robbers, shuffler=Shuffler(chance.getrandbits(30)))
        try:
            if games_of(twin, moves)[-1].view(0) == end.view(0):
                return twin
        except IllegalMove:  # somebody has won sooner
            continue


@pytest.mark.parametrize(("rules", "players", "length"), [(RULES, 2, 26), (RULES, 4, None), (PRO_RULES, 3, 40)])
def test_games_that_differ_only_in_what_the_seat_never_saw_get_the_same_review(rules, players, length):
    start, moves = played_game(rules, players, seed=5)
    moves, chance = moves[:length], random.Random(players)
    found = full_review(start, moves, 0)
    assert found.points
    for _ in range(2):
        twin = with_other_secrets(start, moves, chance)
        assert twin.treasure_pile != start.treasure_pile
        assert full_review(twin, moves, 0) == found


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_all_that_an_effect_states_happens(rules, players):
    for seed in range(4):
        start, moves = played_game(rules, players, seed)
        endless = replace(rules, winning_gold=99, winning_treasures=99)
        games = games_of(start, moves)
        for decision in decisions_of(start, moves, 0):
            for move, effect in decision.effects.items():
                before = replace(games[decision.index], rules=endless, treasure_pile=(1,) * 4)
                after = before.play(move)
                while after.offer:
                    after = after.play(after.legal_moves()[0])
                events = after.history[len(before.history) :]
                steps = {event.seat: event.steps for event in events if event.kind == "move"}
                drew = {event.seat for event in events if event.kind == "treasure"}
                takers = {e.seat if e.to is None else e.to for e in events if e.kind in ("keep", "claim", "gift")}
                assert (effect.steps, effect.rival_steps) == (steps.get(0, 0), steps.get(effect.rival, 0))
                assert (bool(effect.treasure), effect.rival_draws) == (0 in drew, bool(drew - {0}))
                assert (effect.collects, effect.rival_collects) == (0 in takers, effect.rival in takers)
                if effect.threat:
                    assert ("treasure", 1) in [(event.kind, event.seat) for event in after.play(effect.threat).events]


@pytest.mark.parametrize(
    ("face_up", "hands", "dogs", "played", "better", "slip", "reason"),
    [
        ("owl fox", ["hare badger boar fox", "fox"], [0, 0], "give owl to 1", "keep owl", "missed", "gang"),
        ("owl+crest fox", ["", "hare fox"], [6, 7], "keep fox", GIFT, "missed", "castle"),
        ("owl+crest fox", ["fox", "hare fox boar"], [0, 0], "give fox to 1", GIFT, "forgot", "steps"),
        ("owl+crest fox", ["", "hare fox boar badger"], [0, 0], GIFT, "keep fox", "helped", "no-treasure"),
        ("owl fox", ["", "hare fox boar badger"], [0, 0], "keep fox", "keep owl", "helped", "blocks"),
    ],
)
def test_each_kind_of_slip_is_named(face_up, hands, dogs, played, better, slip, reason):
    game = position(face_up, hands, dogs=dogs, **({} if slip == "forgot" else LATE))
    [point] = review(game, [played], 0)
    assert (point.index, str(point.played), str(point.better)) == (0, played, better)
    assert (point.slip, point.reason, point.seen) == (slip, reason, None)
    assert full_review(game, [better], 0).is_careful


def test_a_sacrifice_that_only_pays_if_the_others_answer_as_expected_is_not_shown():
    hands, treasures = ["hedgehog fox hare", "hare hedgehog", "boar fox owl"], [[3, 3], [1, 2, 1], [2, 1, 1]]
    game = position("hedgehog+crest badger+crest", hands, dogs=[3, 4, 1], treasures=treasures)
    shown = [str(point.better) for point in review(game, ["give badger+crest to 2"], 0)]
    assert "give hedgehog+crest to 1" not in shown


def test_a_card_that_was_left_lying_is_a_missed_chance():
    game = position("owl fox", ["hare badger boar fox", ""], PRO_RULES, turn=1, **LATE)
    [point] = review(game, ["refuse owl", "decline"], 0)
    assert (point.index, point.better, point.slip, point.reason) == (1, Move("claim"), "missed", "gang")


def test_forgetting_names_the_move_by_which_the_card_came_into_that_hand():
    forgotten = []
    for seed in range(4):
        start, moves = played_game(RULES, 3, seed)
        games = games_of(start, moves)
        forgotten += [(point, games) for point in review(start, moves, 0) if point.slip == "forgot"]
    assert len(forgotten) > 2
    for point, games in forgotten:
        holds = [point.played.card.robber in [card.robber for card in game.hands[point.rival]] for game in games]
        assert not holds[point.seen] and all(holds[point.seen + 1 : point.index + 1])
        assert point.seen_from == games[point.seen].to_move and point.rival == point.played.to


def test_only_a_careful_player_is_told_that_it_was_luck():
    def lost_games(level):
        games = (played_game(RULES, 2, seed, level) for seed in count())
        return (game for game in games if games_of(*game)[-1].winner != 0)

    careless = lost_games("random")
    assert not any(full_review(*next(careless), 0).is_careful for _ in range(4))
    found = full_review(*next(lost_games("expert")), 0)
    assert found.is_careful and not found.points and found.praise


def test_nobody_is_judged_by_moves_made_for_them_or_cards_that_they_did_not_see():
    start, moves = played_game(RULES, 2, seed=2)
    away = range(0, 12, 2)
    decisions = decisions_of(start, moves, 0, away)
    assert decisions and decisions[0].index > 12 and not any(each.rests_on(range(11)) for each in decisions)
    absent = full_review(start, moves, 0, range(len(moves)))
    assert not (absent.points or absent.praise or absent.is_careful)

    no_past = [{"kind": "reveal", "rule": "refill", "seat": 1, "card": "owl"}]
    game = position("owl+crest fox+crest", ["", "hare fox boar"], history=no_past)
    assert review(game, ["give fox+crest to 1"], 0) == []


def test_a_wrong_seat_or_move_is_named():
    start = Game.new(RULES, 2, seed=1)
    assert review(start, [], 1) == []
    with pytest.raises(RobinHoundError, match="seat"):
        review(start, [], 2)
    with pytest.raises(IllegalMove, match="claim"):
        review(start, ["claim"], 0)
