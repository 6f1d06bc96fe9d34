import json
import random
from dataclasses import replace
from typing import get_args

import pytest

from robin_hound.engine.record import Record
from robin_hound.engine.review import review
from robin_hound.engine.review.effects import Reason
from robin_hound.pages.conversation import Conversation
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.review_words import point_text
from robin_hound.tutor.screens.app import App
from robin_hound.tutor.screens.review.replay import replayed
from robin_hound.tutor.screens.session import Materials, Session
from support.classroom_pages import ENGLISH, fail
from support.positions import PRO_RULES, position
from support.reviews import LATE, go_to_podium, phase_of, play_carelessly, played_game, review_tour
from support.tutor_screens import Visitor, actions


def at_the_podium(*choices, seed=4):
    child = Visitor(Session(ENGLISH, Progress(None), offers_languages=True))
    child.tap("new", "picture:fox", "picture:cup", "picture:paw", "enrol", "open:@play", "seat:1 easy", *choices)
    child.app.screen.seed = seed
    child.tap("start")
    play_carelessly(child)
    return child


def after(start, moves, open_hands=False):
    return go_to_podium(Visitor(Session(ENGLISH, Progress(None))), start, moves, open_hands)


def captions(child):
    return [frame["spoken"] for frame in child.scene["frames"] if frame["needed"] and frame["spoken"]]


def reloaded(child):
    again = Visitor(Session(ENGLISH, child.session.saved, offers_languages=True))
    again.app = App(again.session)
    again.app.resume(json.loads(json.dumps(child.app.bookmark())))
    again.conversation = Conversation(again.session, again.app, fail)
    list(again.conversation.replies({"step": -1}))
    return again


def test_a_lost_game_is_praised_tried_again_remembered_and_compared_and_nothing_is_recorded():
    child = at_the_podium()
    stored = child.session.saved.rows()
    assert "look back" in child.scene["spoken"] and 'rh-main" type="button" data-act="review"' in child.scene["html"]
    assert child.tap("review").startswith("You did this well!")
    assert child.tap("go-on") == "Here you gave the boar to Frankie. Can you find a better move?"
    assert child.answer("keep badger+crest").startswith("Stop!")
    assert child.answer("give boar to 1") == "That is what you did in the game."
    child.tap("retry")
    assert "I know a better move" in child.answer("give badger+crest to 1")
    child.tap("retry")
    assert child.answer("keep boar") == "Yes! That is the better move."
    assert child.tap("go-on") == "Frankie had already taken the boar."
    assert captions(child)[-2:] == ["Do you remember? This happened earlier.", "Frankie keeps the boar."]
    assert child.tap("go-on") == "Better: keep the boar. This way you have a gang and get a treasure."
    assert captions(child)[1:] == ["You keep the boar.", "You have a gang!", "You get a treasure."]
    child.tap("go-on", "go-on")
    assert phase_of(child) == "compare" and captions(child)[0] == "This was your move in the game."
    while phase_of(child) != "won":
        child.tap("go-on")
    assert "another game" in child.scene["spoken"] and child.session.saved.rows() == stored
    child.tap("review", "back", "again")
    assert phase_of(child) == "ask"


def test_each_child_at_a_tablet_has_their_own_and_comes_back_to_it_in_any_language():
    child = at_the_podium("add", "seat:2 child", "switch:may_refuse", "switch:duplicate_moves")
    seen = []
    for name in review_tour(child, tries=1):
        if name not in seen and "picked" not in name and phase_of(child) != "try":
            assert reloaded(child).scene["html"] == child.scene["html"], name
        if name == "review try" and name not in seen:
            for code, words in (("de", "Findest du einen besseren Zug?"), ("en", "Can you find a better move?")):
                child.conversation.reply({"step": child.conversation.step, "action": f"language:{code}"})
                assert child.scene["spoken"].endswith(words)
        if name == "review praise":
            seen.append(child.scene["html"].partition("(you)")[0][-6:])
        seen.append(name)
    assert seen.count("review whose") == seen.count("review praise") == 2
    assert [each for each in seen if each.endswith(" ")] == ["Dotty ", '"Coco ']


def test_a_bookmark_that_no_longer_fits_begins_again_or_is_ignored():
    child = at_the_podium()
    child.tap("review", "go-on")
    mark, screen = child.app.bookmark()["screen"]["review"], child.app.screen.screen.review
    for changes, phase in (({"step": 99}, "praise"), ({"tried": "claim"}, "praise"), ({"game": [1, 2]}, "won")):
        screen.bookmark = lambda changes=changes: mark | changes
        assert phase_of(reloaded(child)) == phase


def test_with_open_hands_there_is_nothing_to_remember():
    record = at_the_podium().app.screen.saved.match.record
    start, moves = record.games[0], record.moves
    hidden, shown = ([*review_tour(after(start, moves, is_open), tries=0)] for is_open in (False, True))
    assert "review seen" in hidden and shown == [name for name in hidden if name != "review seen"]


def test_the_card_that_was_left_for_a_rival_is_played_out_too():
    child = after(position("owl fox", ["", "hare fox boar badger"], **LATE), ["keep fox", "keep owl"])
    assert child.tap("review", "go-on", "go-on").endswith("This way Frankie can’t get a treasure with that card.")
    assert captions(child)[1:4] == ["You keep the fox.", "Then Frankie can do this.", "Frankie keeps the owl."]


def test_a_refused_card_is_tried_again_with_its_two_buttons():
    start = position("owl fox", ["hare badger boar fox", "hare badger boar owl"], PRO_RULES, turn=1, **LATE)
    child = after(start, ["refuse owl", "decline", "give fox to 1"])
    assert child.tap("review", "go-on").startswith("Here you left the owl.")
    assert {"answer:claim", "answer:decline"} <= set(actions(child))
    assert child.answer("claim").startswith("Yes!")


@pytest.mark.parametrize(
    ("hands", "moves", "ending"),
    [
        (["", "hare badger boar hedgehog"], ["keep owl", "keep fox"], "You just had bad luck with the cards."),
        (["hare badger boar hedgehog", ""], ["keep owl"], "You have earned your win!"),
    ],
)
def test_without_a_slip_it_was_luck_or_earned(hands, moves, ending):
    child = after(position("owl fox", hands, **LATE), moves)
    assert child.tap("review", "go-on") == f"I found no clear mistake. {ending}"
    child.tap("go-on")
    assert phase_of(child) == "won"


def test_a_move_played_out_again_shows_nothing_that_was_hidden_then():
    start, moves = played_game(PRO_RULES, 3, seed=1)
    chance = random.Random(1)
    for game in Record(0, (start,)).after(moves).games[:-1]:
        if game.to_move == 0:
            gold = (game.treasures[0], *((1,) * len(own) for own in game.treasures[1:]))
            piles = {name: getattr(game, name) for name in ("robber_pile", "treasure_pile")}
            twin = replace(game, treasures=gold, **{name: tuple(chance.sample(p, len(p))) for name, p in piles.items()})
            for move in game.legal_moves():
                shown, other = (replayed(each, [move], 0, open_hands=False) for each in (game, twin))
                assert shown == other and shown[0].before.seen_hands[1:] == (None, None)
                assert not any(event.gold or event.kind == "reveal" for each in shown for event in each.events)


@pytest.mark.parametrize("lang", built_in_codes())
def test_every_reason_has_its_own_words(lang):
    faces = Materials(load_spec(), load_messages(lang)).faces
    [point] = review(position("owl+crest fox+crest", ["", "hare fox boar"]), ["give fox+crest to 1"], 0)
    texts = {point_text(replace(point, reason=reason), faces, 0) for reason in get_args(Reason)}
    givers = {point_text(replace(point, seen_from=giver), faces, 0) for giver in (None, 0, 1, 2)}
    assert len(texts) == len(get_args(Reason)) and len(givers) == 4 and "{" not in "".join(texts | givers)
