"""The short path, the game that ends it, and what Robin says on the way."""

import re

import pytest

from robin_hound.engine.coach import advise
from robin_hound.templates import load_spec
from robin_hound.templates.course.task_pictures import hiding_picture, landing_picture
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.session import GUEST, Materials, Session
from support.tutor_screens import Visitor, actions

MATERIALS = Materials(load_spec(), load_messages("en"))
COURSE = MATERIALS.course
SHORT = [lesson.id for lesson in COURSE.short_path]


@pytest.fixture
def child():
    child = Visitor(Session(MATERIALS, Progress(None)))
    child.tap("guest")
    return child


def stops(child):
    return [each.removeprefix("open:") for each in actions(child) if each.startswith("open:") and "@" not in each]


def green(child):
    return re.search(r'class="rh-tool rh-main"[^>]*data-act="([^"]*)"', child.scene["html"])[1]


def play_to_the_end(child):
    while (game := child.app.screen.saved.match.game).winner is None:
        child.answer(str(advise(game.view(0)).move))
    child.tap("open:")


def test_the_green_button_leads_along_the_short_path_into_a_game_and_then_the_rest_opens(child):
    assert stops(child) == SHORT
    for lesson in COURSE.short_path:
        while 'data-phase="ask"' not in child.scene["html"]:
            child.tap(green(child))
        assert child.app.place == lesson.id
        child.answer(lesson.tasks[0].scenario.right_answers[0])
    assert "your first game" in child.tap(green(child)) and stops(child) == SHORT
    child.tap(green(child))
    child.tap(green(child))
    play_to_the_end(child)
    assert stops(child) == [*COURSE.titles, "practice"] and green(child) == "continue:fresh-card"


def test_a_game_before_the_end_of_the_path_opens_nothing(child):
    child.tap("open:@play", "start")
    play_to_the_end(child)
    assert stops(child) == SHORT


def test_a_star_beyond_the_short_path_keeps_the_whole_one_until_the_child_chooses(child):
    child.session.guest.record_stars(GUEST, "walk-on", 2)
    child.tap("open:first-card", "open:")
    assert "walk-on" in stops(child)
    child.tap("short")
    assert stops(child) == SHORT


def test_its_pictures_show_that_landing_on_the_castle_pays_and_that_hands_are_hidden(child):
    spell, faces = MATERIALS.gallery.spell, MATERIALS.faces
    scenario = COURSE.lesson("reach-castle").tasks[0].scenario
    verdict = scenario.verdicts[scenario.right_answers[0]]
    child.tap("open:reach-castle")
    child.answer(scenario.right_answers[0])
    assert spell(landing_picture(verdict.after, verdict.events, faces)) in child.scene["html"]
    child.tap("open:", f"open:{SHORT[-1]}", "watch")
    assert spell(hiding_picture(faces), "motto") in child.scene["html"] and "Hidden card" in child.scene["html"]
    assert "reach-castle" in SHORT


def test_robin_names_the_discard_pile_wherever_a_card_may_go_there(child):
    assert "discard pile" in child.tap("open:pro-refuse", "pick:badger+crest")
    assert "Who gets" in child.tap("open:", "open:first-gift", "pick:owl")
    child.tap("open:", "open:@play", "switch:may_refuse", "start")
    assert "discard pile" in child.tap(f"pick:{child.app.screen.saved.match.game.face_up[0]}")


def test_a_tile_is_named_by_its_distance_and_framed_on_the_ring(child):
    assert "4 tiles further on" in child.tap("open:walk-on", "hint", "hint", "hint")
    assert re.search(r'rh-tile rh-hinted" data-spot="tile-2"', child.scene["html"])
    assert not re.search(r"[Tt]ile \d", child.scene["html"].replace("1 tile", ""))
