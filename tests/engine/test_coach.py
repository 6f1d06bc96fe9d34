from dataclasses import replace
from typing import get_args

import pytest

from robin_hound.engine import Game, Move, RobinHoundError, make_bot
from robin_hound.engine.bots.lookahead import Outlook
from robin_hound.engine.coach import Reason, advise
from support.positions import PRO_RULES, RULES, position

FOUR = "fox hare badger boar"
NO_PAST = [{"kind": "reveal", "rule": "refill", "seat": 1, "card": "owl"}]


def check(game):
    """Play the advice, and hold all that it states against what happens."""
    me = game.to_move
    advice = advise(game.view(me))
    after = game.play(advice.move)
    rival, reason = advice.rival, advice.reason
    steps = {event.seat: event.steps for event in after.events if event.kind == "move"}
    drew = {event.seat: event.rule for event in after.events if event.kind == "treasure"}
    first = after.events[0]
    assert (first.card, first.to) == (advice.card, rival)
    if reason == "collect":
        assert len(after.hands[me]) == advice.cards == len(game.hands[me]) + 1
    elif reason == "gang":
        assert drew == {me: "gang"}
    elif reason in ("steps", "castle"):
        assert first.kind == "gift"
        assert steps == {me: advice.cards} and advice.cards == len(game.hands[rival]) + 1
        assert (me in drew) == (reason == "castle")
    elif reason == "unknown":
        assert first.kind == "duplicate" or steps == {me: advice.cards}
    elif reason in ("duplicate", "duplicate-moves"):
        assert first.kind == "duplicate"
        assert steps == ({} if reason == "duplicate" else {rival: advice.cards})
    elif reason in ("claimable", "unclaimable"):
        assert anybody_may_claim(after) == (reason == "claimable")
    else:
        assert game.legal_moves() == [Move("decline")]
        assert advice.card.crest == (reason == "crest")
    if reason in ("claimable", "duplicate-moves"):  # "I see no move that costs you less"
        outlook = Outlook(game.view(me))
        assert outlook.worth(advice.move) == max(map(outlook.worth, game.legal_moves()))
    if advice.wins:
        assert after.winner == me
    if after.winner != me and reason != "unknown":
        assert advice.rival_draws == (rival in drew)
    return advice


def anybody_may_claim(game):
    return bool(game.offer) and (Move("claim") in game.legal_moves() or anybody_may_claim(game.play("decline")))


def test_every_reason_is_true_when_the_move_is_played():
    given = []
    for rules in (RULES, PRO_RULES, replace(RULES, duplicate_moves=True), replace(PRO_RULES, gang_size=3)):
        for seed in range(32):
            game, bot = Game.new(rules, 2 + seed % 4, seed), make_bot("easy", seed=seed)
            while game.winner is None:
                given.append(check(game))
                game = game.play(bot.choose(game.view(game.to_move)))
    # Two of the reasons take a hand that the player has not seen.
    given.append(check(position("owl+crest fox+crest", ["", "fox hare badger"], history=NO_PAST)))
    near_a_win = {"dogs": [0, 8], "treasures": [[], [1, 1, 1, 1]], "history": NO_PAST}
    given.append(check(position("owl owl", ["owl", "fox hare"], PRO_RULES, **near_a_win)))
    assert {advice.reason for advice in given} == set(get_args(Reason))
    assert {advice.reason for advice in given if advice.wins} == {"gang", "castle"}
    assert {advice.reason for advice in given if advice.rival_draws} == {"steps", "castle", "duplicate-moves"}


def test_promises_a_win_only_when_the_poorest_card_would_do():
    def advice(own):
        return check(position("owl fox", [FOUR, ""], treasures=[own, []], treasure_pile=[3]))

    assert advice([3, 3, 3]).wins
    assert not advice([3, 3, 2]).wins


def test_uses_nothing_that_is_hidden():
    def advice(their_gold, pile):
        game = position("owl+crest fox+crest", ["", FOUR], treasures=[[], their_gold], robber_pile=pile)
        return advise(game.view(0))

    assert advice([3, 3, 3], ["hare"]) == advice([1, 1, 1], ["owl"])


def test_favours_no_seat():
    games = [position("owl+crest fox+crest", [""] * 4, turn=seat) for seat in range(4)]
    assert [check(game).rival for game in games] == [1, 2, 3, 0]


def test_children_who_always_follow_it_finish():
    game = Game.new(replace(RULES, plain_copies=0, crest_copies=6, may_refuse=True), 2, seed=1)
    for _ in range(2000):
        if game.winner is None:
            game = game.play(check(game).move)
    assert game.winner is not None


def test_has_nothing_to_say_out_of_turn():
    with pytest.raises(RobinHoundError, match="seat 0 is to move"):
        advise(Game.new(RULES, 2, seed=1).view(1))
