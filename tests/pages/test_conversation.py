import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robin_hound.pages.conversation import Conversation
from robin_hound.templates import load_spec
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.app import App
from robin_hound.tutor.screens.session import Materials, Session
from support.tutor_screens import Markup, actions, answer, stars, tap

MATERIALS = Materials(load_spec(), built_in_messages())
SIGN_UP = ("new", "picture:fox", "picture:cup", "picture:paw", "enrol")


class Page(Conversation):
    def __init__(self, saved=None, bookmark=None):
        app = App(Session(MATERIALS, saved or Progress(None)))
        if bookmark:
            app.resume(json.loads(json.dumps(bookmark)))
        super().__init__(app.session, app, pytest.fail)

    def receive(self, message):
        return list(self.replies(message))

    def reloaded(self):
        return Page(self.session.saved, self.screen.bookmark())

    @property
    def match(self):
        return self.screen.screen.saved.match


def test_a_tap_that_is_sent_again_acts_once_and_gets_its_scene_again():
    page = Page()
    first, second = (page.receive({"step": 0, "action": "guest"}) for _ in range(2))
    assert first == second == page.receive({"step": -1}) and page.step == 1
    assert page.receive({"step": 1}) == [{"notice": ""}]


def test_a_childs_move_is_answered_before_the_robots_think():
    page = Page()
    tap(page, "guest", "open:@play", "add", "start")
    move = page.match.game.legal_moves()[0]
    replies = page.replies({"step": page.step, "action": f"answer:{move}"})
    own = next(replies)["scene"]
    assert own["unfinished"] and own["frames"] and page.match.record.moves == (move,)
    [whole] = (reply["scene"] for reply in replies)
    assert len(page.match.record.moves) == 3 and (whole["step"], whole["unfinished"]) == (own["step"], False)
    assert whole["frames"][: len(own["frames"])] == own["frames"] != whole["frames"]
    assert str(page.match.record.seed) not in json.dumps([own, whole])


def test_robots_that_were_cut_off_move_after_the_reload():
    page = Page()
    tap(page, "guest", "open:@play", "start")
    next(page.replies({"step": page.step, "action": f"answer:{page.match.game.legal_moves()[0]}"}))
    page = page.reloaded()
    assert page.receive({"step": -1})[0]["scene"]["unfinished"]
    assert len(page.match.record.moves) == 2


def test_pictures_come_a_few_at_a_time_and_unknown_ones_not_at_all():
    page = Page()
    tap(page, "guest", "open:first-card")
    names = Markup(page.scene["html"]).values("data-art")
    names += [
        part for face in MATERIALS.gallery.contents(names, 10**9).values() for part in Markup(face).values("data-art")
    ]
    [reply] = page.receive({"art": ["unknown", *names]})
    assert set() < set(reply["art"]) < set(names)


def test_a_reload_keeps_the_hints_that_were_taken():
    page = Page()
    tap(page, "guest", "open:new-robber", "hint", "hint", "hint")
    answer(page := page.reloaded(), "keep hare")
    assert stars(page) == stars(page.reloaded()) == 1


def test_a_reload_keeps_the_turn_of_the_guided_game_and_counts_no_answer_twice():
    page, turns = Page(), MATERIALS.course.lesson("guided-game").tasks
    tap(page, *SIGN_UP, "open:guided-game")
    for number, task in enumerate(turns):
        tap(page, *(["go-on"] if number else {"watch"} & set(actions(page))))
        page = page.reloaded()
        assert f">{number + 1}/{len(turns)}<" in page.scene["html"]
        answer(page, task.scenario.right_answers[0])
        page = page.reloaded()
    assert page.session.stars == {"guided-game": 3}
    assert sum(score.tries for score in page.session.saved.scores(page.session.learner).values()) == len(turns)


@settings(max_examples=20)
@given(st.sampled_from(["", "practice", "who-has-it", "pro-claim"]), st.randoms(use_true_random=True))
def test_after_any_taps_a_reload_offers_the_same_buttons(place, dice):
    page = Page()
    tap(page, "guest", *[f"open:{place}"] * bool(place))
    for _ in range(15):
        offered = set(actions(page)) - {"speak", "open:@play"}
        tap(page, dice.choice(sorted(offered)))
        assert actions(page.reloaded()) == actions(page)


def test_a_reload_keeps_the_seats_that_were_chosen():
    page = Page()
    tap(page, "guest", "open:@play", "add", "seat:2 expert", "switch:may_refuse")
    tap(page := page.reloaded(), "start")
    assert (page.match.setup.seats, page.match.setup.may_refuse) == (("child", "fair", "expert"), True)


def test_a_guests_game_outlasts_reloads_at_the_door_and_in_another_childs_turn():
    page = Page()
    tap(page, "guest", "open:@play", "start")
    answer(page, str(page.match.game.legal_moves()[0]))
    game = page.match.game
    tap(page, "open:", "sign-in")
    tap(page := page.reloaded(), *SIGN_UP, "open:@play")
    assert page.match.game == game, "who signs up keeps it"
    answer(page, str(game.legal_moves()[0]))
    tap(page := page.reloaded(), "open:", "sign-in", "guest", "open:@play")
    assert page.match.game == game


def test_a_new_guest_starts_without_stars_but_going_back_is_no_new_guest():
    page = Page()
    tap(page, "guest", "open:first-card")
    answer(page, "keep fox")
    tap(page, "open:", "sign-in")
    tap(page := page.reloaded(), "back")
    assert page.session.stars == {"first-card": 3}
    tap(page, "sign-in", "guest")
    assert page.session.stars == page.session.progress.scores(page.session.learner) == {}


def test_the_page_of_a_forgotten_child_comes_back_at_the_door():
    page = Page()
    tap(page, *SIGN_UP, "open:first-card")
    assert "new" in actions(Page(Progress(None), page.screen.bookmark()))
