"""Lessons and generated practice, judged by a referee that shares no code with the engine.

ROBIN_HOUND_SEEDS sets how many tasks are generated for each rule.
"""

import os
import random
from dataclasses import replace
from functools import cache

import pytest

from robin_hound.engine import Game
from robin_hound.engine.scenarios.scenario import ASKS, GOALS, Question, Scenario
from robin_hound.engine.scenarios.search import DRILLS, find_scenario
from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.course.tasks import Task
from robin_hound.templates.edition.narration import Narrator
from robin_hound.templates.wording.messages import built_in_messages
from support import referee
from support.positions import PRO_RULES

SEEDS = int(os.environ.get("ROBIN_HOUND_SEEDS", "64"))
SPEC, ENGLISH = load_spec(), built_in_messages()
NARRATOR = Narrator(SPEC, ENGLISH, 0)
EDITIONS = [
    replace(SPEC.rules, winning_gold=7, winning_treasures=4, forest_tiles=6),
    replace(SPEC.rules, winning_gold=11),
    replace(SPEC.rules, winning_gold=4, gang_size=3),
]


def practice(rules, seeds):
    found = ((rule, find_scenario(rules, rule, seed)) for rule in DRILLS for seed in range(seeds))
    return [Task(scenario, rule, NARRATOR, {}) for rule, scenario in found if scenario]


def lessons(rules):
    return [task for lesson in load_course(replace(SPEC, rules=rules), ENGLISH).lessons for task in lesson.tasks]


@cache
def our_tasks():
    tasks = lessons(SPEC.rules) + practice(SPEC.rules, SEEDS)
    return tasks + [task for rules in EDITIONS for task in lessons(rules) + practice(rules, SEEDS // 16)]


@cache
def any_tasks():
    """What a user might write: any goal or question, wherever a game has got to."""
    draw, tasks = random.Random(1), []
    asks = [ask for ask, needs in ASKS.items() if needs == ("move",)]
    for seed in range(SEEDS):
        game = Game.new(PRO_RULES if seed % 2 else SPEC.rules, 2 + seed % 3 // 2, seed)
        while game.winner is None:
            move = draw.choice(game.legal_moves())
            scenarios = [Scenario(game, goals=(draw.choice(list(GOALS)),))] if game.to_move == 0 else []
            if move.action in ("keep", "give"):
                scenarios.append(Scenario(game, question=Question(draw.choice(asks), move)))
            tasks += [Task(scenario, "take", NARRATOR, {}) for scenario in scenarios if scenario.right_answers]
            game = game.play(move)
    return tasks


def truth(task):
    return tuple(map(sum, task.position.treasures)), task.position.treasure_pile[:2]


def result_of(task, answer):
    question = task.scenario.question
    return referee.play(task.position, str(question.move) if question else answer, *truth(task))


def worlds(task):
    """Gold can only matter for those who may draw a card."""
    answers = [] if task.is_recall else task.scenario.verdicts
    results = filter(None, (result_of(task, answer) for answer in answers))
    drawers = {seat for result in results for seat in (*result.earners, result.gang)} - {None}
    return referee.hidden_worlds(task.position, drawers) if drawers else [truth(task)]


def test_practice_finds_a_task_for_every_rule_and_seed():
    found = [task.rule for task in our_tasks() if task.position.rules.winning_gold == SPEC.rules.winning_gold]
    assert all(found.count(rule) >= SEEDS for rule in DRILLS)


def test_our_tasks_have_the_same_answers_whatever_lies_face_down():
    for task in our_tasks():
        assert task.question == task.asked
        for gold, draws in worlds(task):
            assert referee.right_answers(task.scenario, gold, draws) == set(task.scenario.right_answers), task.position


def test_the_order_of_the_robber_pile_decides_nothing():
    for task in our_tasks():
        shuffled = replace(task.position, robber_pile=task.position.robber_pile[::-1])
        assert replace(task.scenario, start=shuffled, watch=()).right_answers == task.scenario.right_answers


def test_any_task_tells_the_face_down_gold_that_decides_it():
    told = {"gold": 0, "draw": 0}
    for task in any_tasks():
        true_gold, true_draws = truth(task)
        tells_draw = f"The next treasure card has {true_draws[0]} bag" in task.question
        tells_both = f"The one after it has {true_draws[1]} bag" in task.question
        tells_gold = [
            f"{ENGLISH.dog_name(seat)} has {gold} bag" in task.question for seat, gold in enumerate(true_gold)
        ]
        told["draw"] += tells_draw
        told["gold"] += any(tells_gold)
        for gold, (first, second) in worlds(task):
            gold = [true if tells else other for true, other, tells in zip(true_gold, gold, tells_gold, strict=True)]
            draws = (true_draws[0] if tells_draw else first, true_draws[1] if tells_both else second)
            assert referee.right_answers(task.scenario, gold, draws) == set(task.scenario.right_answers), task.position
    assert min(told.values()) > 0 and sum(told.values()) < len(any_tasks()) / 10


def test_one_more_treasure_is_enough_only_if_the_poorest_is():
    promised = [task for task in our_tasks() + any_tasks() if "One more treasure" in task.nudge + task.intro]
    assert len(promised) > SEEDS
    for task in promised:
        rules, own = task.position.rules, task.position.treasures[0]
        assert len(own) + 1 == rules.winning_treasures or sum(own) + 1 >= rules.winning_gold


def test_refusing_a_card_that_a_rival_may_claim_is_never_praised_as_no_help():
    claimable = 0
    for task in (task for task in our_tasks() + any_tasks() if task.topic == "no-help"):
        for answer in task.scenario.verdicts:
            if (result := result_of(task, answer)) and result.claimers:
                claimable += 1
                assert answer not in task.scenario.right_answers
                named = [f"{ENGLISH.dog_name(seat)} may take that card" for seat in result.claimers]
                assert any(words in task.explain(answer) for words in named)
    assert claimable > SEEDS / 8


def test_a_card_that_completes_a_gang_goes_to_the_hand_and_the_discards_and_robin_says_why():
    def with_a_gang(tasks):
        asked = (task for task in tasks if task.topic == "destination")
        return [task for task in asked if "gang" in result_of(task, "").earners.values()]

    assert not with_a_gang(our_tasks()) and with_a_gang(any_tasks())
    for task in with_a_gang(any_tasks()):
        assert task.scenario.right_answers == [str(result_of(task, "").taker), "discards"]
        assert all("whole gang goes on the discard pile" in task.explain(answer) for answer in task.scenario.verdicts)


def test_a_dog_is_said_to_walk_on_only_where_it_passes_the_castle():
    landed = passed = 0
    for task in (task for task in our_tasks() + any_tasks() if task.topic == "tile"):
        seat, (right,) = task.scenario.subject, task.scenario.right_answers
        beyond = task.position.dogs[seat] + result_of(task, right).steps.get(seat, 0) - task.position.rules.lap
        landed, passed = landed + (beyond == 0), passed + (beyond > 0)
        said = {answer for answer in task.scenario.verdicts if "walks on past the castle" in task.explain(answer)}
        assert said == ({right, "0"} & set(task.scenario.verdicts) if beyond > 0 else set())
    assert landed and passed


def rules_at_work(task, answer):
    """The rules that show in what this answer does, or that stand in the way of the others."""
    game, result = task.position, result_of(task, answer)
    others = [other for other in (result_of(task, other) for other in task.scenario.verdicts) if other]
    cards = [task.scenario.question.move.card] if task.scenario.question else game.face_up
    held = {card.robber for card in game.hands[0]}
    collects = task.topic == "collect" and game.offer is None
    at_work = {
        "order": task.topic == "next",
        "refill": task.topic == "turned",
        "take": collects and not any(card.crest or card.robber in held for card in cards),
        "keep": collects and (any(card.robber in held for card in cards) or not any(card.crest for card in cards)),
        "crest": (collects or task.topic == "destination") and any(card.crest for card in cards),
        "give-new": game.to_move in result.steps and task.topic in ("walk", "walk-far", "steps", "tile"),
        "give-duplicate": result.duplicate,
        "castle": "castle" in result.earners.values() and task.topic in ("treasure", "earner"),
        "gang": result.gang == game.to_move and task.topic != "win",
        "gift-gang": any(other.gang not in (None, game.to_move) for other in others),
        "win-cards": result.won_by == "cards",
        "win-gold": result.won_by == "gold",
        "pro-move": result.duplicate and bool(result.steps),
        "pro-refuse": answer.split()[0] in ("refuse", "claim"),
    }
    return {rule for rule, is_at_work in at_work.items() if is_at_work}


def test_every_quoted_rule_is_one_that_a_right_answer_turns_on():
    for task in (task for task in our_tasks() if not task.is_recall):
        quoted = {rule for rule in DRILLS if task.narrator.rule(rule) in task.rule_text}
        at_work = [rules_at_work(task, answer) for answer in task.scenario.right_answers]
        assert quoted <= set().union(*at_work) and all(quoted & rules for rules in at_work), (task.rule, task.position)


@pytest.mark.parametrize(("gold", "stays"), [(10, True), (11, False)])
def test_our_lesson_is_left_out_where_the_hidden_card_would_decide_it(gold, stays):
    course = load_course(replace(SPEC, rules=replace(SPEC.rules, winning_gold=gold)), ENGLISH)
    assert ("guided-game" not in course.left_out) == stays
