"""The memory aid, and the robot that follows a child's results."""

import itertools
import json
import random
import re

import pytest

from robin_hound.engine.fair_robot import FIRST_STRENGTH
from robin_hound.templates import load_spec
from robin_hound.templates.edition.short_game import short_rules
from robin_hound.tutor import Tutor
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.screens.play.match import Setup
from robin_hound.tutor.screens.play.saved_games import read_match, written_match
from support.paths import FORMAT_1
from support.tutor_screens import actions, answer, tap

MAX = Learner(nickname="Max")


def opened(folder, seed=7):
    return Tutor("en", learner="Max", data_dir=folder).play(seed=seed)


def match(stage):
    return stage.screen.saved.match


def cards_shown(html):
    """By seat, without a card that is just now being shown to all."""
    seats = re.findall(r'data-spot="hand-(\d)"(.*?)(?=data-spot="hand-|rh-talk)', html)
    return {int(seat): part.count('"rh-card"><span class="rh-front"') for seat, part in seats}


def turns(stage):
    """Plays at random, and pauses whenever a child is to move."""
    chance = random.Random(1)
    while (game := match(stage).game).winner is None:
        tap(stage, *{"here"} & set(actions(stage)))
        yield game
        answer(stage, str(chance.choice(game.legal_moves())))


def test_at_a_tablet_that_goes_round_only_its_own_seat_sees_the_aid(tmp_path):
    stage = opened(tmp_path)
    assert "Tap again" in tap(stage, "add", "seat:1 child", "memory-aid")
    assert "I show Frankie" in tap(stage, "memory-aid")
    tap(stage, "start")
    chance, aided_cards = random.Random(1), 0
    while (game := match(stage).game).winner is None:
        for html in (stage.scene["html"], *(frame["html"] for frame in stage.scene["frames"])):
            assert not any(cards_shown(html).values())
        tap(stage, "here")
        seen = {seat: len(hand) if game.to_move in (1, seat) else 0 for seat, hand in enumerate(game.hands)}
        assert cards_shown(stage.scene["html"]) == seen
        assert stage.scene["html"].count("rh-gold") == bool(game.treasures[game.to_move])
        aided_cards += seen[2]
        answer(stage, str(chance.choice(game.legal_moves())))
    assert aided_cards > 10


def test_a_lone_child_keeps_the_aid_while_the_cards_fly_and_on_the_next_day(tmp_path):
    tap(stage := opened(tmp_path), "memory-aid", "start")
    game = next(game for game in turns(stage) if len(game.hands[1]) > 2)
    assert cards_shown(stage.scene["frames"][-1]["html"])[1] == len(game.hands[1])
    assert cards_shown(opened(tmp_path).scene["html"])[1] == len(game.hands[1])


@pytest.mark.parametrize("change", ["seat:2 easy", "remove", "memory-aid"])
def test_the_aid_goes_with_its_child_or_with_one_more_tap(tmp_path, change):
    tap(stage := opened(tmp_path), "add", "seat:2 child", "memory-aid", "memory-aid", change, "start")
    assert match(stage).setup.aided is None


def test_each_result_counts_once_and_sets_the_next_games_strength(tmp_path):
    tap(stage := opened(tmp_path), "start")
    results = set()
    for seed in range(8, 13):
        before = match(stage).strength
        list(turns(stage))
        results.add(has_won := match(stage).game.winner == 0)
        tap(stage := opened(tmp_path, seed), "set-up", "switch:open_hands", "start")
        assert match(stage).strength == max(0, before + (10 if has_won else -10))
    assert results == {True, False}


@pytest.mark.parametrize("is_behind", [True, False])
def test_giving_up_counts_only_for_a_child_who_is_behind(tmp_path, is_behind):
    tap(stage := opened(tmp_path), "start")
    next(game for game in turns(stage) if (len(game.treasures[0]) < len(game.treasures[1])) == is_behind)
    tap(stage, "set-up", "start", "start:anew")
    assert match(stage).strength == FIRST_STRENGTH - 10 * is_behind


@pytest.mark.parametrize(("choices", "stored"), [(["seat:1 easy"], []), (["add", "seat:1 child"], ["together"])])
def test_other_games_leave_the_childs_own_strength_alone(tmp_path, choices, stored):
    tap(stage := opened(tmp_path), *choices, "start")
    list(turns(stage))
    assert [name for _, name, _ in Progress(tmp_path).rows()["choices"]] == [f"fair-robot-{each}" for each in stored]


def test_the_sample_of_format_2_opens_whole():
    data = json.loads((FORMAT_1.with_name("format-2") / "saved-game.json").read_text(encoding="utf-8"))
    saved = read_match(data, load_spec().rules)
    assert (saved.setup, saved.strength) == (Setup(("child", "child", "fair"), aided=1), 53)
    assert json.loads(json.dumps(written_match(saved))) == data | {"format": 3, "short": False}


def test_the_sample_of_format_3_opens_whole():
    data = json.loads((FORMAT_1.with_name("format-3") / "saved-game.json").read_text(encoding="utf-8"))
    saved = read_match(data, load_spec().rules)
    assert saved.game.rules == short_rules(load_spec().rules) and json.loads(json.dumps(written_match(saved))) == data


def test_the_short_game_is_saved_as_such_and_won_with_two_treasures(tmp_path):
    stage = opened(tmp_path)
    assert "In the short game, the first to have 2 treasure cards wins." in tap(stage, "switch:short")
    assert "5 treasure cards" not in tap(stage, "start")
    next(itertools.islice(turns(stage), 2, None))
    moves, stage = match(stage).record.moves, opened(tmp_path)
    assert match(stage).record.moves == moves and match(stage).game.rules == short_rules(load_spec().rules)
    list(turns(stage))
    game = match(stage).game
    assert len(game.treasures[game.winner]) == 2
    assert re.search("2 treasure cards and wins?!", stage.scene["html"])
