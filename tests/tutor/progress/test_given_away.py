"""An answer that was given away counts as shown for the rest of the day, wherever the child gives it."""

import pytest

from robin_hound.tutor import Tutor
from robin_hound.tutor.progress.records import read_pupils
from support.tutor_screens import answer, stars, tap

HINTS = ["hint"] * 3


@pytest.fixture
def app(tmp_path):
    return Tutor("en", learner="Max", data_dir=tmp_path).app()


def record(folder):
    [pupil] = read_pupils(folder)
    return pupil.stars, sum(pupil.shown.values()), set(pupil.copied)


@pytest.mark.parametrize("way_back", ["reopening", "again", "a new start"])
def test_the_last_hint_is_remembered(app, tmp_path, way_back):
    tap(app, "open:count-steps", *HINTS)
    if way_back == "again":
        answer(app, "3")
        tap(app, "again")
    elif way_back == "reopening":
        tap(app, "open:", "open:count-steps")
    else:
        tap(app := Tutor("de", learner="Max", data_dir=tmp_path).app(), "open:count-steps")
    answer(app, "3")
    assert stars(app) == 1
    assert record(tmp_path) == ({"count-steps": 1}, 1 + (way_back == "again"), {"count-steps"})


def test_the_explanation_of_a_wrong_answer_to_a_question_gives_it_away_until_tomorrow(app, tmp_path, calendar):
    tap(app, "open:count-steps")
    assert "3 steps" in answer(app, "2")
    tap(app, "again")
    assert "tomorrow" in answer(app, "3")
    assert record(tmp_path) == ({"count-steps": 1}, 1, {"count-steps"})
    calendar.pass_midnight()
    tap(app, "again")
    answer(app, "3")
    assert record(tmp_path) == ({"count-steps": 3}, 1, set())


def test_a_wrong_move_costs_a_star_also_after_reopening_but_the_right_one_is_still_found(app, tmp_path):
    tap(app, "open:first-gift")
    answer(app, "keep owl")
    tap(app, "open:", "open:first-gift")
    answer(app, "give owl to 1")
    assert record(tmp_path) == ({"first-gift": 2}, 0, set())
    tap(app, "again")
    answer(app, "give owl to 1")
    assert stars(app) == 3


def test_a_solution_that_stays_on_the_screen_overnight_is_still_shown(app, tmp_path, calendar):
    tap(app, "open:count-steps", *HINTS)
    calendar.pass_midnight()
    answer(app, "3")
    assert record(tmp_path) == ({"count-steps": 1}, 1, {"count-steps"})
    assert len(app.session.saved.rows()["help"]) == 1, "yesterday's is cleared away"


def test_in_practice_it_holds_for_that_puzzle_alone(tmp_path):
    stage = Tutor("en", learner="Max", data_dir=tmp_path).practice(seed=1)
    for taps, earned in ((HINTS, 1), (["again"], 1), (["next"], 3)):
        tap(stage, *taps)
        answer(stage, stage.screen.puzzle.run.task.scenario.right_answers[0])
        assert stars(stage) == earned
    assert record(tmp_path) == ({}, 2, set())


def test_a_guest_who_has_seen_it_has_still_seen_it_after_signing_up(tmp_path):
    app = Tutor("en", data_dir=tmp_path).app()
    tap(app, "guest", "open:count-steps", *HINTS, "open:", "sign-in", "new", *["picture:fox"] * 3, "enrol")
    tap(app, "open:count-steps")
    answer(app, "3")
    assert record(tmp_path) == ({"count-steps": 1}, 1, {"count-steps"})


def test_a_wrong_move_by_heart_turns_the_hands_up_and_so_gives_the_right_one_away(app, tmp_path):
    tap(app, "open:memory-gift", "watch")
    scenario = app.screen.screen.run.task.scenario
    answer(app, next(move for move, verdict in scenario.verdicts.items() if verdict.missed))
    tap(app, "again")
    answer(app, scenario.right_answers[0])
    assert record(tmp_path) == ({"memory-gift": 1}, 2, {"memory-gift"})
