"""Examples for each rule id, and for the rulings."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from robin_hound.engine import RULE_IDS, Game, IllegalMove
from robin_hound.engine.scenarios.scenario import attempts
from support.positions import PRO_RULES, RULES, position

MOVING = replace(RULES, duplicate_moves=True)
REFUSING = replace(RULES, may_refuse=True)
FOUR = "owl hare badger+crest boar"


def told(game):
    return [(event.kind, event.rule, event.seat) for event in game.events if event.rule != "refill"]


def hand(game, seat):
    return " ".join(game.to_dict()["hands"][seat])


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.rule


def rules_named_in_play():
    """By events and by refusals, over whole games in which every move that could be tapped is tried."""
    named = set()
    for seed in range(12):
        game, dice = Game.new(PRO_RULES, 3, seed), random.Random(seed)
        while game.winner is None:
            legal = game.legal_moves()
            named |= {refusal(game, move) for move in [*attempts(game), "keep elk"] if move not in legal}
            game = game.play(dice.choice(legal))
            named |= {event.rule for event in game.events}
    return named


def test_the_engine_names_every_rule_and_no_other():
    # Laying out the table and passing the turn on cause no event and forbid nothing. Their tests come next.
    assert rules_named_in_play() == set(RULE_IDS) - {"setup", "order"}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_setup_lays_out_the_table(players):
    table = Game.new(RULES, players, seed=1).to_dict()
    assert table["hands"] == table["treasures"] == [[]] * players
    assert table["dogs"] == [0] * players
    assert (len(table["face_up"]), len(table["robber_pile"]), table["discards"]) == (2, 34, [])
    assert set(Counter(table["face_up"] + table["robber_pile"]).values()) == {3}
    assert Counter(table["treasure_pile"]) == {1: 7, 2: 7, 3: 7}


def test_order_goes_clockwise_from_the_first_player():
    game, seats = Game.new(RULES, 3, seed=1, first=2), []
    for _ in range(4):
        seats.append(game.to_move)
        game = game.play(game.legal_moves()[0])
    assert seats == [2, 0, 1, 2]


@pytest.mark.parametrize(
    "move", ["keep hare", "keep owl", "keep elk", "give fox to 0", "give fox to 2", "give fox to -1"]
)
def test_take_needs_a_face_up_card_and_another_player(move):
    assert refusal(position("fox owl+crest", ["", ""]), move) == "take"


def test_take_lists_equal_cards_once():
    assert [str(move) for move in position("fox fox", ["", ""]).legal_moves()] == ["keep fox", "give fox to 1"]


def test_keep_a_new_robber():
    game = position("fox owl", ["hare", ""]).play("keep fox")
    assert (hand(game, 0), game.dogs, told(game)) == ("hare fox", (0, 0), [("keep", "keep", 0)])


@pytest.mark.parametrize("held", ["fox", "fox+crest"])
def test_keep_no_robber_twice(held):
    assert refusal(position("fox owl", [held, ""]), "keep fox") == "keep"


def test_crest_cannot_be_kept_by_its_taker_but_by_its_receiver():
    game = position("fox+crest owl", ["", ""])
    assert refusal(game, "keep fox+crest") == "crest"
    assert hand(game.play("give fox+crest to 1"), 1) == "fox+crest"


@pytest.mark.parametrize("held", range(5))
def test_give_new_counts_the_gift_in_the_steps(held):
    game = position("fox owl", ["", " ".join(FOUR.split()[:held])]).play("give fox to 1")
    assert game.dogs == (held + 1, 0)
    assert told(game)[:2] == [("gift", "give-new", 0), ("move", "give-new", 0)]


@pytest.mark.parametrize(
    ("given", "held", "kept", "discarded"),
    [
        ("fox", "fox", "fox", "fox"),
        ("fox", "fox+crest", "fox+crest", "fox"),
        ("fox+crest", "fox", "fox+crest", "fox"),
        ("fox+crest", "fox+crest", "fox+crest", "fox+crest"),
    ],
)
def test_give_duplicate_discards_the_plain_copy_and_moves_nobody(given, held, kept, discarded):
    game = position(f"{given} owl", ["", held]).play(f"give {given} to 1")
    assert (hand(game, 1), game.to_dict()["discards"], game.dogs) == (kept, [discarded], (0, 0))
    assert told(game) == [("duplicate", "give-duplicate", 0)]


@pytest.mark.parametrize(("start", "end", "treasures"), [(0, 2, ()), (6, 8, ()), (7, 0, (3,)), (8, 1, (3,))])
def test_castle_pays_for_landing_or_passing_but_not_for_starting(start, end, treasures):
    game = position("fox owl", ["", "hare"], dogs=[start, end], treasure_pile=[3]).play("give fox to 1")
    assert (game.dogs, game.treasures) == ((end, end), (treasures, ()))


def test_gang_is_cashed_at_once():
    game = position("fox owl", [FOUR, ""], treasure_pile=[2]).play("keep fox")
    assert (hand(game, 0), game.treasures, len(game.discards)) == ("", ((2,), ()), 5)
    assert told(game) == [("keep", "keep", 0), ("gang", "gang", 0), ("treasure", "gang", 0)]


def test_gift_gang_pays_the_giver_first_and_then_the_receiver():
    game = position("fox owl", ["", FOUR], dogs=[4, 0], treasure_pile=[3, 1]).play("give fox to 1")
    assert (game.treasures, game.dogs, hand(game, 1)) == (((3,), (1,)), (0, 0), "")
    assert [rule for _, rule, _ in told(game)] == ["give-new", "give-new", "castle", "gift-gang", "gift-gang"]


def test_gift_gang_stays_uncashed_when_the_giver_wins_first():
    game = position("fox owl", ["", FOUR], dogs=[4, 0], treasures=[[1, 1, 1, 1], [2, 2, 2, 2]]).play("give fox to 1")
    assert (game.winner, len(game.hands[1]), len(game.treasures[1])) == (0, 5, 4)
    assert Game.from_dict(RULES, game.to_dict()) == game


def test_gift_gang_can_win_for_the_receiver():
    assert position("fox owl", ["", FOUR], treasures=[[], [1, 1, 1, 1]]).play("give fox to 1").winner == 1


def test_refill_turns_up_the_top_card():
    game = position("fox owl", ["", ""], robber_pile=["boar+crest"]).play("keep fox")
    assert game.to_dict()["face_up"] == ["owl", "boar+crest"]


def test_refill_reshuffles_only_when_a_card_is_needed():
    *discards, last = position("fox owl", ["", ""]).to_dict()["robber_pile"]
    game = position("fox owl", ["", ""], robber_pile=[last], discards=discards).play("keep fox")
    assert (len(game.robber_pile), len(game.discards)) == (0, 33)
    game = game.play("keep owl")
    assert [event.kind for event in game.events] == ["keep", "reshuffle", "reveal"]
    assert (len(game.robber_pile), len(game.discards)) == (32, 0)
    assert game.to_dict()["robber_pile"] != discards[1:]


def test_win_cards_ends_the_game():
    game = position("fox owl", [FOUR, ""], treasures=[[1, 1, 1, 1], []], treasure_pile=[1]).play("keep fox")
    assert (game.winner, game.legal_moves(), game.events[-1][:3]) == (0, [], ("win", "win-cards", 0))
    assert refusal(game, "keep owl") == "win-cards"


@pytest.mark.parametrize(("drawn", "winner"), [(1, None), (2, 0), (3, 0)])
def test_win_gold_takes_ten_bags_or_more(drawn, winner):
    game = position("fox owl", [FOUR, ""], treasures=[[3, 3, 2], []], treasure_pile=[drawn]).play("keep fox")
    assert game.winner == winner
    assert refusal(game, "keep elk") == ("take" if winner is None else "win-gold")


def test_pro_move_moves_the_receiver_of_a_duplicate():
    game = position("fox owl", ["", "fox hare boar"], MOVING).play("give fox to 1")
    assert (game.dogs, told(game)[-1]) == ((0, 3), ("move", "pro-move", 1))
    assert refusal(game, "refuse owl") == "pro-refuse"


def test_pro_move_can_win_out_of_turn():
    game = position("fox owl", ["", "fox"], MOVING, dogs=[0, 8], treasures=[[], [1, 1, 1, 1]]).play("give fox to 1")
    assert game.winner == 1


def test_pro_refuse_asks_each_other_player_once():
    game = position("fox owl", ["", "", ""], REFUSING, turn=1).play("refuse fox")
    assert (game.turn, game.to_move, refusal(game, "keep owl")) == (1, 2, "pro-refuse")
    game = game.play("decline")
    assert (game.turn, game.to_move) == (1, 0)
    game = game.play("decline")
    assert (game.to_move, game.to_dict()["discards"], len(game.face_up)) == (2, ["fox"], 2)
    assert refusal(game, "claim") == refusal(game, "decline") == "pro-refuse"


def test_pro_refuse_claim_can_complete_a_gang_and_costs_no_turn():
    game = position("fox owl", ["", FOUR, ""], REFUSING).play("refuse fox").play("claim")
    assert told(game) == [("claim", "pro-refuse", 1), ("gang", "gang", 1), ("treasure", "gang", 1)]
    assert (game.to_move, game.offer, game.dogs) == (1, None, (0, 0, 0))


@pytest.mark.parametrize(("card", "rule"), [("fox+crest", "crest"), ("owl", "keep")])
def test_pro_refuse_claim_follows_keep_and_crest(card, rule):
    game = position("fox+crest owl", ["", "owl"], REFUSING).play(f"refuse {card}")
    assert (refusal(game, "claim"), [str(move) for move in game.legal_moves()]) == (rule, ["decline"])


def test_refusing_does_not_switch_on_the_other_professional_rule():
    assert position("fox owl", ["", "fox"], REFUSING).play("give fox to 1").dogs == (0, 0)
