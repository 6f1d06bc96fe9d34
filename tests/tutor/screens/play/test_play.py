import json
import re
import sqlite3
from contextlib import closing

import pytest

from robin_hound.engine.cards import held_copy
from robin_hound.engine.coach import advise
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.tutor import Tutor
from robin_hound.tutor.progress.database import FILE_NAME
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.screens.play.match import Setup
from support.tutor_screens import Markup, actions, answer, tap

MAX = Learner(nickname="Max")


def started(folder, *choices, lang="en", **tutor):
    stage = Tutor(lang, data_dir=folder, **tutor).play(seed=7)
    tap(stage, *choices, "start")
    return stage


def game(stage):
    return stage.screen.saved.match.game


def phase(stage):
    return Markup(stage.scene["html"]).values("data-phase")[0]


def move_well(stage):
    return answer(stage, str(advise(game(stage).view(game(stage).to_move)).move))


def open_cards(html):
    """For each seat, the robber cards whose fronts are drawn, and whether gold is."""
    seats = re.findall(r'data-spot="hand-(\d)"(.*?)(?=data-spot="hand-|rh-talk)', html)
    return {int(seat): (part.count("rh-front"), "rh-gold" in part) for seat, part in seats}


@pytest.mark.parametrize("lang", built_in_codes())
def test_two_children_and_a_bot_play_to_the_end_and_see_only_their_own(tmp_path, lang):
    stage = started(tmp_path, "add", "seat:1 child", "switch:may_refuse", "switch:duplicate_moves", lang=lang)
    while phase(stage) != "won":
        if phase(stage) == "pass":
            assert "rh-front" not in stage.scene["html"]
            assert not any("rh-gold" in frame["html"] for frame in stage.scene["frames"])
            tap(stage, "here")
        now, expected = game(stage), dict.fromkeys(range(3), (0, False))
        expected[now.to_move] = (len(now.hands[now.to_move]), bool(now.treasures[now.to_move]))
        assert open_cards(stage.scene["html"]) == expected
        tap(stage, "hint")
        assert "rh-hinted" in stage.scene["html"]
        move_well(stage)
    assert stage.session.messages.dog_name(game(stage).winner) in stage.scene["spoken"]
    assert "undo" not in actions(stage), "all gold has been shown"
    tap(stage, "again")
    assert (game(stage).history, game(stage).to_move, game(stage).players) == ((), 1, 3)


def test_a_bots_turn_is_slow_and_told_and_open_hands_show_it(tmp_path):
    stage = started(tmp_path, "seat:1 easy", "switch:open_hands")
    for _ in range(4):
        move_well(stage)
        told = [frame for frame in stage.scene["frames"] if frame["needed"] and frame["spoken"].startswith("Frankie")]
        assert max(frame["milliseconds"] for frame in told) >= 2000
    assert open_cards(stage.scene["html"])[1] == (len(game(stage).hands[1]), False) != (0, False)


def test_an_illegal_move_is_explained_and_undo_takes_the_bots_move_back_too(tmp_path):
    stage = started(tmp_path)
    while not (crests := [card for card in game(stage).face_up if card.crest]):
        move_well(stage)
    before = game(stage)
    assert "you must give it away" in answer(stage, f"keep {crests[0]}") and game(stage) == before
    move_well(stage)
    assert game(stage) != before
    mine = stage.session.narrator.move(advise(before.view(0)).move, 0)
    assert f"taken back: {mine}" in tap(stage, "undo")
    assert game(stage) == before


def test_among_children_only_a_coat_of_arms_is_offered_to_nobody_and_undo_covers_the_hand(tmp_path):
    stage = started(tmp_path, "seat:1 child", "switch:may_refuse")

    def refuse_the_first(is_wanted):
        while tap(stage, "here") and not (cards := list(filter(is_wanted, game(stage).face_up))):
            move_well(stage)
        answer(stage, f"refuse {cards[0]}")

    refuse_the_first(lambda card: card.crest)
    assert game(stage).offer is None
    refuse_the_first(lambda card: not card.crest and held_copy(game(stage).hands[1 - game(stage).to_move], card.robber))
    assert "Do you want" in tap(stage, "here")
    tap(stage, "answer:claim")
    assert "Stop!" in stage.scene["html"]
    tap(stage, "answer:decline")
    assert phase(stage) == "ask", "the same child is next"
    tap(stage, "undo", "undo")
    assert phase(stage) == "pass" and game(stage).offer is None


def test_a_stray_new_game_costs_nothing_however_often_the_green_button_is_tapped(tmp_path):
    move_well(stage := started(tmp_path))
    before = game(stage)
    for strays in (["set-up"], ["set-up", "start"]):
        tap(stage, *strays)
        [green] = [
            at["data-act"]
            for _, at in Markup(stage.scene["html"]).elements
            if "rh-main" in at.get("class", "").split() and "data-act" in at
        ]
        tap(stage, green)
        assert phase(stage) == "ask" and game(stage) == before
    tap(stage, "set-up", "start", "start:anew")
    assert not game(stage).history


def test_bots_alone_play_a_round_for_each_tap(tmp_path):
    stage = started(tmp_path, "seat:0 medium")
    tap(stage, "go-on")
    assert len(stage.screen.saved.match.record.moves) == 4


def test_a_save_of_another_edition_is_kept_and_goes_with_its_learner(tmp_path):
    move_well(first := started(tmp_path, learner="Max"))
    (spec := tmp_path / "game.toml").write_text("format = 1\n[game]\nmin_players = 3\nmax_players = 3")
    other = Tutor("en", spec, "Max", tmp_path).play()
    assert "does not fit" in other.scene["spoken"] and not {"add", "remove"} & set(actions(other))
    tap(other, "start")
    assert game(other).players == 3
    assert game(Tutor("de", learner="Max", data_dir=tmp_path).play()) == game(first)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as file:
        file.executescript("PRAGMA foreign_keys = ON; DELETE FROM learners")
    assert Progress(tmp_path).games(MAX) == {}


@pytest.mark.parametrize(
    "change", [{"format": 4}, {"strength": "x"}, {"aided": 1}, {"moves": ["claim"]}, {"seats": 3}, {"seed": None}]
)
def test_a_save_that_cannot_be_read_is_not_written_over(tmp_path, change):
    started(tmp_path, learner="Max")
    progress = Progress(tmp_path)
    [(slot, save)] = progress.games(MAX).items()
    progress.save_game(MAX, slot, spoilt := json.dumps(json.loads(save) | change), replacing=save)
    progress.sync()
    stage = Tutor("en", learner="Max", data_dir=tmp_path).play()
    assert "does not fit" in stage.scene["spoken"]
    tap(stage, "start")
    progress.sync()
    assert progress.games(MAX)[slot] == spoilt and len(progress.games(MAX)) == 2


def test_signing_in_after_the_cell_has_run_finds_the_saved_game(tmp_path):
    move_well(first := started(tmp_path, learner="Max"))
    tutor = Tutor("en", data_dir=tmp_path)
    stage = tutor.play()
    tap(tutor.sign_in(), f"learner:{MAX.id}")
    tap(stage, "start")
    assert game(stage) == game(first)


def test_nonsense_from_the_browser_changes_nothing(tmp_path):
    stage = started(tmp_path, "seat:1 child")
    before, legal = game(stage), game(stage).legal_moves()[0]
    for action in (f"answer:{legal}", "hint", "watch", "again", "undo", "go-on", "pick:x", "\ud800"):
        stage.receive({"action": action, "step": stage.step})
        assert phase(stage) == "pass" and not stage.scene["frames"]
    for message in (None, [], {}, {"art": 3}, {"art": [[]]}, {"action": 1, "step": stage.step}, {"action": "here"}):
        stage.receive(message)
    stage.set_state({"settings": {}})
    assert stage.settings
    assert game(stage) == before and phase(stage) == "pass" and not (tmp_path / "tutor.log").exists()


@pytest.mark.parametrize("screen", ["table", "set-up"])
def test_a_stale_second_tab_catches_up_instead_of_saving_over_the_newer_game(tmp_path, screen):
    first = started(tmp_path, learner="Max")
    second = Tutor("en", learner="Max", data_dir=tmp_path).play()
    tap(second, "set-up" if screen == "set-up" else f"pick:{game(second).face_up[0]}")
    move_well(first)
    move_well(first)
    told = tap(second, "start" if screen == "set-up" else f"answer:give {game(second).face_up[0]} to 1")
    assert "played on somewhere else" in told
    assert game(second) == game(first) == game(Tutor("en", learner="Max", data_dir=tmp_path).play())


@pytest.mark.parametrize("way", ["a new game", "again"])
def test_a_change_in_the_set_up_during_a_game_is_for_the_next_and_is_kept_until_then(tmp_path, way):
    move_well(stage := started(tmp_path, learner="Max"))
    assert "for the next game" in tap(stage, "set-up", "switch:open_hands", "seat:1 medium")
    tap(stage, "back")
    stage = Tutor("en", learner="Max", data_dir=tmp_path).play()
    assert stage.screen.saved.match.setup == Setup(("child", "fair"))
    while way == "again" and phase(stage) != "won":
        move_well(stage)
    tap(stage, *(["again"] if way == "again" else ["set-up", "start", "start:anew"]))
    assert stage.screen.saved.match.setup == Setup(("child", "medium"), open_hands=True)
