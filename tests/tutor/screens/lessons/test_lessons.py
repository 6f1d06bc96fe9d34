import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ipywidgets.widgets import widget

from robin_hound.engine import Game
from robin_hound.engine.view import view_move
from robin_hound.pages.gallery import Gallery
from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.narration import Narrator
from robin_hound.templates.faces.pieces import Faces
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Face, Inset, Label, Line, Panel
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor import Tutor
from robin_hound.tutor.notebook.still import game_html
from robin_hound.tutor.progress.store import Learner, Progress, Score
from robin_hound.tutor.screens.lessons.drills import practice_lesson
from robin_hound.tutor.screens.lessons.recording import gives_itself_away
from robin_hound.tutor.table.beats import beats
from support.positions import PRO_RULES, RULES, position
from support.tutor_screens import Markup, actions, answer, stars, tap


@pytest.fixture
def tutor(tmp_path):
    return Tutor("en", data_dir=tmp_path)


@pytest.mark.parametrize("lang", built_in_codes())
def test_every_answer_of_every_lesson_solves_it_or_is_explained(lang, tmp_path):
    tutor, messages = Tutor(lang, data_dir=tmp_path), load_messages(lang)
    for lesson in (each for each in load_course(load_spec(), messages).lessons if each.kind != "game"):
        task, outcomes = lesson.tasks[0], set()
        assert lesson.title != lesson.id and task.intro and task.nudge != task.rule_text
        for choice in task.choices:
            stage = tutor.lesson(lesson.id)
            stage.session.guest.clear_lessons(stage.session.learner)
            if task.scenario.watch:
                tap(stage, "watch")
            told, verdict = answer(stage, choice.answer), task.scenario.verdicts[choice.answer]
            outcomes.add(verdict.right)
            assert stars(stage) == (3 if verdict.right else 0)
            assert len(task.explain(choice.answer)) > 5 and task.explain(choice.answer) in told and "{" not in told
            if verdict.broken:
                assert task.narrator.rule(verdict.broken) in told
            elif not verdict.right:
                assert bool(stage.scene["frames"]) != task.is_recall, "a wrong move plays out"
                tap(stage, "again")
            if not verdict.right:
                answer(stage, task.scenario.right_answers[0])
                assert stars(stage) == (1 if gives_itself_away(lesson, task, choice.answer) else 2)
        assert outcomes == {True, False}, lesson.id


def test_hints_climb_from_a_nudge_to_the_move_and_cost_stars(tutor):
    stage = tutor.lesson("new-robber")
    assert "Do you have the fox already?" in tap(stage, "hint")
    assert "may only keep" in tap(stage, "hint")
    assert "rh-hinted" not in stage.scene["html"]
    assert "You keep the hare" in tap(stage, "hint")
    hinted = [at["data-spot"] for _, at in Markup(stage.scene["html"]).elements if "rh-hinted" in at.get("class", "")]
    assert hinted == ["card-hare", "hand-0"]
    answer(stage, "keep hare")
    assert stars(stage) == 1


def test_stray_taps_are_answered_and_cost_nothing(tutor):
    stage = tutor.lesson("first-card")
    assert "First tap a face-up card" in tap(stage, "stray:1")
    assert "face-up" in tap(stage, "stray:pile")
    answer(stage, "keep owl")
    assert stars(stage) == 3


def test_an_action_made_on_an_earlier_scene_is_dropped(tutor):
    stage = tutor.lesson("new-robber")
    for _ in range(2):
        stage.receive({"action": "hint", "step": 0})
    assert "Do you have the fox already?" in stage.scene["spoken"]


def test_an_error_shows_a_banner_is_logged_and_can_be_got_past(tutor, tmp_path, monkeypatch):
    stage = tutor.lesson("first-card")
    with monkeypatch.context() as patch:
        patch.setattr(stage.screen, "act", lambda verb, value: 1 / 0)
        stage.receive({"action": "hint", "step": 0})
    assert "Robin tripped" in stage.scene["notice"]
    assert "ZeroDivisionError" in (tmp_path / "tutor.log").read_text(encoding="utf-8")
    answer(stage, "keep fox")
    assert (stars(stage), stage.scene["notice"]) == (3, "")


def test_hidden_hands_show_only_while_a_card_arrives(tutor):
    stage = tutor.lesson("who-has-it")
    tap(stage, "watch")
    needed = [Markup(frame["html"]).values("aria-label") for frame in stage.scene["frames"] if frame["needed"]]
    assert [("Owl" in labels, "Fox" in labels) for labels in needed] == [(True, True), (False, True)]
    labels = Markup(stage.scene["html"]).values("aria-label")
    assert labels.count("Hidden card") == 2 and not {"Owl", "Fox"} & set(labels)


def test_playing_adds_no_widget_models(tutor):
    stage = tutor.practice(seed=1)
    models = len(widget._instances)
    for _ in range(20):
        answer(stage, stage.screen.puzzle.run.task.scenario.right_answers[0])
        tap(stage, "next")
    assert len(widget._instances) == models


def test_practice_leans_toward_mistakes_and_spares_beginners_the_extra_rules():
    narrator = Narrator(load_spec(), load_messages("en"), 0)

    def rules(scores):
        return Counter(practice_lesson(narrator, scores, seed).rules[0] for seed in range(80))

    fresh, shaky = rules({}), rules({"crest": Score(4, 4), "castle": Score(4, 0)})
    assert shaky["crest"] > 3 * fresh["crest"] > 0
    assert len(fresh) >= 10 and not {"pro-move", "pro-refuse"} & set(fresh)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(2, 5), st.randoms(use_true_random=True))
def test_the_animation_ends_where_the_engine_does(seed, players, chooser):
    game = Game.new(PRO_RULES, players, seed)
    for _ in range(60):
        if game.winner is not None:
            break
        before, game = game, game.play(chooser.choice(game.legal_moves()))
        shown = list(beats(view_move(before, game.events, 0, open_hands=True)))[-1].table
        treasures = (game.treasures[0], *((None,) * len(own) for own in game.treasures[1:]))
        assert (shown.hands, shown.dogs, shown.treasures) == (game.hands, game.dogs, treasures)
        assert tuple(filter(None, shown.face_up)) == game.face_up and shown.winner == game.winner


@settings(max_examples=8)
@given(st.lists(st.integers(0, 99), min_size=30, max_size=30))
def test_no_sequence_of_taps_trips_the_app(tmp_path_factory, taps):
    stage = Tutor("zh", data_dir=tmp_path_factory.mktemp("taps")).app()
    tap(stage, "guest")
    for number in taps:
        offered = [action for action in actions(stage) if action not in ("speak", "sound", "larger")]
        tap(stage, offered[number % len(offered)])


def test_users_names_stay_text(tmp_path):
    name = '<img src=x onerror="1">&amp;'
    (tmp_path / "game.toml").write_text(f"[robbers.fox]\nname = '{name}'", encoding="utf-8")
    stage = Tutor("en", spec=tmp_path / "game.toml", data_dir=tmp_path).lesson("first-card")
    tap(stage, "pick:fox")
    page = Markup(stage.session.gallery.filled(stage.scene["html"]))
    assert page.text.count(name) == 2 and not page.values("onerror")


def test_a_lesson_that_is_left_out_says_so(tmp_path, capsys):
    (tmp_path / "game.toml").write_text("[game]\nwinning_gold = 12")
    stage = Tutor("en", spec=tmp_path / "game.toml", data_dir=tmp_path).lesson("enough-gold")
    assert "left out" in stage.scene["spoken"] and "Enough gold" in capsys.readouterr().err


def test_a_game_draws_itself_with_any_ring_and_five_seats():
    game = position("fox owl", ["hare"] * 3 + ["boar"] * 2, replace(RULES, forest_tiles=20), dogs=[0, 1, 2, 3, 20])
    page = Markup(game_html(game, Faces(load_spec(), load_messages("de"))))
    assert page.values("data-tile") == ["0", "1", "2", "3", "20"] and not page.values("data-art")
    assert sum("clip-path" in style for style in page.values("style")) == 21
    assert page.values("aria-label").count("Wildschwein") == 2


def test_every_kind_of_layer_is_drawn():
    box = Box(0, 0, 30, 10)
    inner = Face("inner", "x", 30, 10, (Label("12", box, 12, align="left"),))
    face = Face(
        "all", "x", 30, 30, (Panel(box, "#ffffff"), Line(((0, 0), (9, 9)), dash=(1, 2)), Inset(inner, box, 180))
    )
    gallery = Gallery()
    page = Markup(gallery.filled(gallery.show(face)))
    assert [tag for tag, _ in page.elements if tag not in ("span", "g", "svg")] == [
        "rect",
        "polyline",
        "text",
    ]
    assert page.values("transform") == ["rotate(180 15 5)"]


def test_a_slip_of_memory_is_no_mistake_about_a_rule(tmp_path):
    tutor = Tutor("en", learner="Max", data_dir=tmp_path)
    for lesson_id in ("who-has-it", "which-robber", "count-steps"):
        stage = tutor.lesson(lesson_id)
        scenario = stage.screen.run.task.scenario
        if scenario.watch:
            tap(stage, "watch")
        answer(stage, next(wrong for wrong, verdict in scenario.verdicts.items() if not verdict.right))
    assert Progress(tmp_path).scores(Learner(nickname="Max")) == {"give-new": Score(tries=1, mistakes=1)}


@pytest.mark.parametrize(("hints", "earned"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_stars_by_hints(tutor, hints, earned):
    stage = tutor.lesson("first-card")
    tap(stage, *["hint"] * hints)
    answer(stage, "keep fox")
    assert stars(stage) == earned


def test_a_screen_reader_hears_how_far_each_dog_is_from_the_castle():
    labels = Markup(game_html(position("fox owl", ["", ""], dogs=[7, 0]))).values("aria-label")
    assert [re.findall(r"\d+", label) for label in labels if "castle" in label] == [["2"], ["9"]]
