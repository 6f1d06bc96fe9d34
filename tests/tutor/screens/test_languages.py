"""Switching the app's language: the child stays where they are, and the choice is theirs alone."""

import json
import random
import shutil

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.screens.app import App
from robin_hound.tutor.screens.session import Materials, Session
from support.classroom_pages import ENGLISH
from support.paths import FORMAT_1
from support.tutor_screens import Markup, Visitor, actions

SIGN_UP = ("new", "picture:fox", "picture:cup", "picture:paw", "enrol:Mia")
MIA = Learner(("fox", "cup", "paw"), "Mia")
NOT_TAPPED = ("speak", "sound", "globe", "sign-in")


def visitor(materials=ENGLISH, saved=None):
    return Visitor(Session(materials, saved or Progress(None), offers_languages=True))


def switch(child, code):
    """The menu is the browser's, so its buttons are not in the scene."""
    list(child.conversation.replies({"step": child.conversation.step, "action": f"language:{code}"}))


def language(child):
    return child.session.messages.code


def reloaded(child):
    app = App(Session(child.session.usual, child.session.saved, offers_languages=True))
    app.resume(json.loads(json.dumps(child.app.bookmark())))
    return app


@pytest.mark.parametrize("place", ["first-gift", "memory-gift", "guided-game", "practice", "@play"])
def test_a_child_who_keeps_switching_sees_and_earns_what_one_does_who_never_does(place, monkeypatch):
    monkeypatch.setattr("random.SystemRandom", lambda: random.Random(7))
    monkeypatch.setattr("robin_hound.tutor.screens.play.screen.fresh_seed", lambda: 7)
    steady, restless = visitor(Materials(load_spec(), load_messages("zh"))), visitor()
    for child in (steady, restless):
        child.tap("guest", f"open:{place}", *["seat:1 child", "start"] * (place == "@play"))
    switch(restless, "zh")
    chance = random.Random(place)
    for _ in range(30):
        action = chance.choice([each for each in actions(steady) if each not in (*NOT_TAPPED, "open:", "set-up")])
        for child in (steady, restless):
            child.tap(action)
        assert restless.scene["html"] == steady.scene["html"]
        switch(restless, "de")
        assert max(restless.scene["html"] + restless.scene["spoken"]) < "\u3000"  # no Chinese is left
        switch(restless, "zh")
        assert actions(restless) == actions(steady) and not restless.scene["frames"]
    kept = [{**child.session.guest.rows(), "choices": []} for child in (steady, restless)]
    assert kept[0] == kept[1] and (kept[0]["rules"] or kept[0]["games"])


def test_the_choice_is_the_childs_own_and_comes_back_anywhere():
    child = visitor()
    child.tap(*SIGN_UP)
    switch(child, "zh")
    assert reloaded(child).session.messages.code == "zh"
    child.tap("sign-in")
    assert language(child) == "en"
    child.tap("guest")
    assert language(child) == "en"

    elsewhere = visitor(saved=child.session.saved)
    switch(elsewhere, "de")
    elsewhere.tap(f"learner:{MIA.id}")
    assert language(elsewhere) == "zh"


def test_one_picked_at_the_sign_in_goes_to_the_next_child_and_not_to_the_last():
    child = visitor()
    child.tap(*SIGN_UP, "sign-in")
    switch(child, "de")
    assert "Ich bin neu" in Markup(reloaded(child).scene().html).text
    child.tap("new", "picture:owl", "picture:owl", "picture:bag", "enrol:Max")
    saved = child.session.saved
    assert [saved.choice(each, "language") for each in saved.learners()] == ["", "de"]
    child.tap("sign-in", f"learner:{MIA.id}")
    assert language(child) == "en"


def test_a_guest_keeps_it_through_a_reload_and_leaves_nothing_behind():
    child = visitor()
    switch(child, "de")
    child.tap("guest")
    assert reloaded(child).session.messages.code == "de" and not any(child.session.saved.rows().values())
    child.tap("sign-in", "guest")
    assert language(child) == "en"


def test_a_specs_language_and_lessons_need_none_of_its_files_again(tmp_path):
    folder = shutil.copytree(FORMAT_1, tmp_path / "edition")
    (folder / "ours.toml").write_text("languages = ['language.toml']\nscenarios = ['owl-post.toml']")
    spec = load_spec(folder / "ours.toml")
    child, own = visitor(Materials(spec, load_messages("en", spec))), spec.languages[0]
    shutil.rmtree(folder)
    child.tap(*SIGN_UP, "open:owl-post")
    switch(child, own.code)
    assert (language(child), child.session.languages[own.code]) == (own.code, own.name)
    assert 'data-lesson="owl-post"' in child.scene["html"]

    without_it = visitor(saved=child.session.saved)
    without_it.tap(f"learner:{MIA.id}")
    assert language(without_it) == "en" and child.session.saved.choice(MIA, "language") == own.code


@pytest.mark.parametrize("code", ["", "xx", "../de", "DE"])
def test_a_language_that_is_not_on_the_menu_changes_nothing(code):
    child = visitor()
    child.tap(*SIGN_UP)
    switch(child, "de")
    switch(child, code)
    assert language(child) == child.session.saved.choice(MIA, "language") == "de"


def test_a_notebook_keeps_the_language_of_its_prose():
    saved = Progress(None)
    saved.choose(MIA, "language", "zh")
    child = Visitor(Session(ENGLISH, saved, MIA))
    assert language(child) == "en" and "globe" not in actions(child)
