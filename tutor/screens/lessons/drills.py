"""Endless practice: a lesson from a seed, more often about the rules that the learner got wrong."""

import random
from collections.abc import Mapping

from ....engine.scenarios.search import DRILLS, find_scenario
from ....templates.course.lessons import PRACTICE, Lesson
from ....templates.course.tasks import Task
from ....templates.edition.narration import Narrator
from ...progress.store import Score

_LEAN = 12  # a rule that always goes wrong comes up about this many times as often as one that never does


def rule_weights(scores: Mapping[str, Score]) -> dict[str, float]:
    """Right answers wear a mistake's weight down. A professional rule comes up only once it has been met."""
    weights = {}
    for rule in DRILLS:
        tries, mistakes = scores.get(rule, Score())
        if tries or not rule.startswith("pro-"):
            weights[rule] = 1 + _LEAN * mistakes / (tries + 1)
    return weights


def practice_lesson(narrator: Narrator, scores: Mapping[str, Score], seed: int) -> Lesson:
    draw, weights = random.Random(seed), rule_weights(scores)
    # A weighted shuffle, because an edition may have no puzzle for the first rule: it may lack coats of arms, say.
    for rule in sorted(weights, key=lambda rule: draw.random() ** (1 / weights[rule]), reverse=True):
        if lesson := drill(narrator, rule, seed):
            return lesson
    raise AssertionError("every playable edition has puzzles about whose turn is next")


def drill(narrator: Narrator, rule: str, seed: int) -> Lesson | None:
    scenario = find_scenario(narrator.spec.rules, rule, seed)
    if scenario is None:
        return None
    task = Task(scenario, rule, narrator, {"intro": narrator.rule(rule)} if rule.startswith("pro-") else {})
    return Lesson(PRACTICE, narrator.messages.text("tutor.practice"), (rule,), (task,))
