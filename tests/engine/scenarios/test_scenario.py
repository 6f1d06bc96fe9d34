from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.engine import RULE_IDS, Move
from robin_hound.engine.scenarios.scenario import Question, Scenario
from robin_hound.engine.scenarios.search import DRILLS, find_scenario
from support.positions import PRO_RULES, RULES, position

TABLE = position("owl fox+crest", ["hare", "fox boar", "fox hare boar badger"], dogs=[6, 0, 0])


@pytest.mark.parametrize(
    ("goals", "right"),
    [
        (["collect"], ["keep owl"]),
        (["walk"], ["give owl to 1", "give owl to 2"]),
        (["walk-far"], ["give owl to 2"]),
        (["treasure", "no-rival-treasure"], ["give owl to 1"]),
        (["no-help"], ["keep owl", "give fox+crest to 1", "give fox+crest to 2"]),
        (["gang"], []),
        (["win"], []),
    ],
)
def test_goals(goals, right):
    assert Scenario(TABLE, goals=tuple(goals)).right_answers == right


@pytest.mark.parametrize(
    ("ask", "move", "right"),
    [
        ("steps", "give owl to 1", ["3"]),
        ("steps", "give fox+crest to 1", ["0"]),
        ("tile", "give owl to 2", ["2"]),
        ("earner", "give owl to 2", ["0", "2"]),
        ("earner", "keep owl", ["nobody"]),
        ("winner", "give owl to 2", ["nobody"]),
        ("next", "give owl to 2", ["1"]),
        ("turned", "keep owl", ["1"]),
        ("destination", "give owl to 1", ["1"]),
        ("destination", "give owl to 2", ["2", "discards"]),
        ("destination", "give fox+crest to 1", ["discards"]),
    ],
)
def test_predictions(ask, move, right):
    assert Scenario(TABLE, question=Question(ask, Move.parse(move))).right_answers == right


def test_memory_questions_are_about_the_table_after_the_watched_moves():
    def right(question):
        return Scenario(TABLE, (Move.parse("give owl to 2"),), question=question).right_answers

    assert right(Question("holder", robber="fox")) == ["1"]
    assert right(Question("holder", robber="owl")) == ["nobody"]
    assert right(Question("cards", seat=2)) == ["0"]
    assert right(Question("held", seat=1)) == ["fox", "boar"]


def test_an_illegal_move_names_its_rule_and_a_wrong_one_its_goal():
    verdicts = Scenario(TABLE, goals=("walk", "no-rival-treasure")).verdicts
    assert (verdicts["keep fox+crest"].broken, verdicts["keep fox+crest"].after) == ("crest", TABLE)
    assert (verdicts["keep owl"].missed, verdicts["give owl to 2"].missed) == ("walk", "no-rival-treasure")


def test_a_duplicate_helps_a_rival_only_under_the_professional_rule():
    game = position("fox+crest fox+crest", ["", "fox"], PRO_RULES)
    assert Scenario(game, goals=("no-help",)).right_answers == ["refuse fox+crest"]


def test_every_rule_of_play_has_a_drill():
    assert set(DRILLS) == set(RULE_IDS) - {"setup"}


@given(st.sampled_from(list(DRILLS)), st.integers(0, 2**32))
def test_a_seed_finds_the_same_fair_puzzle_about_the_rule(rule, seed):
    scenario = find_scenario(RULES, rule, seed)
    assert scenario == find_scenario(RULES, rule, seed)
    assert rule in scenario.rules_in_play
    assert 0 < len(scenario.right_answers) < len(scenario.verdicts)


def test_an_edition_without_coats_of_arms_has_no_puzzle_about_them():
    assert find_scenario(replace(RULES, crest_copies=0, plain_copies=6), "crest", 1) is None
