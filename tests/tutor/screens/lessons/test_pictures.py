"""What a child who cannot read is shown."""

import re

import pytest

from robin_hound.engine.scenarios.scenario import ASKS, GOALS, Question, Scenario
from robin_hound.engine.scenarios.search import DRILLS
from robin_hound.templates import load_spec
from robin_hound.templates.course.task_pictures import task_picture
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.faces.pictograms import Pictograms
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.lessons.drills import drill
from robin_hound.tutor.screens.lessons.emblems import emblem
from robin_hound.tutor.screens.lessons.screen import LessonScreen
from robin_hound.tutor.screens.session import Materials, Session
from support.positions import position
from support.tutor_screens import Markup, Visitor, actions

MATERIALS = Materials(load_spec(), load_messages("en"))
FACES = MATERIALS.faces


@pytest.fixture
def child():
    child = Visitor(Session(MATERIALS, Progress(None)))
    child.tap("guest")
    return child


def marked(child, mark):
    """The spots that hold such a mark, or for a card in a hand, the hand."""
    before_each = child.scene["html"].split(f"rh-is-{mark}")[:-1]
    return [re.findall(r'data-spot="([^"]*)"', "".join(before_each[: n + 1]))[-1] for n in range(len(before_each))]


def test_each_goal_question_rule_and_lesson_has_a_picture_of_its_own():
    game = position("fox owl", ["hare", "boar"])
    goals = [task_picture(Scenario(game, goals=(goal,)), FACES) for goal in GOALS]
    asks = [task_picture(Scenario(game, question=Question(ask, robber="hare")), FACES) for ask in ASKS]
    rules = [key.removeprefix("lesson.rule.") for key in MATERIALS.messages.texts if key.startswith("lesson.rule.")]
    emblems = [emblem(lesson, FACES).layers for lesson in MATERIALS.course.lessons]
    for pictures in (goals, [Pictograms(FACES).rule(rule) for rule in rules], emblems):
        assert len(set(pictures)) == len(pictures) > 8
    assert len(set(asks)) == len(ASKS) - 1, "who has this card now, and who will have it"


@pytest.mark.parametrize(
    ("lesson", "answer", "marks"),
    [
        ("new-robber", "keep fox", {"wrong": ["hand-0"], "lit": ["card-fox", "hand-0"]}),
        ("coat-of-arms", "keep owl+crest", {"wrong": ["hand-0"], "crest": ["card-owl+crest"]}),
        ("first-gift", "keep owl", {"wrong": ["dog-0"]}),
        ("count-steps", "2", {"wrong": ["tile-3"], "right": ["tile-4"]}),
        ("twin-robbers", "3", {"wrong": ["tile-5"], "right": ["tile-2"], "lit": ["discards", "hand-1"]}),
        ("gift-gang", "0", {"wrong": ["hand-0"], "right": ["hand-1"]}),
    ],
)
def test_a_wrong_answer_is_shown_on_the_table(child, lesson, answer, marks):
    child.tap(f"open:{lesson}")
    assert "rh-mark" not in child.scene["html"]
    child.answer(answer)
    assert {mark: marked(child, mark) for mark in marks} == marks


def test_every_wrong_answer_of_every_lesson_and_drill_leaves_a_mark():
    drills = [drill(MATERIALS.narrator, rule, seed) for rule in DRILLS for seed in range(2)]
    for lesson in (*MATERIALS.course.lessons, *drills):
        for answer, verdict in lesson.tasks[0].scenario.verdicts.items():
            screen = LessonScreen(Session(MATERIALS, Progress(None)), lesson)
            screen.act("watch", "")
            screen.act("answer", answer)
            is_marked = re.search("rh-is-(wrong|right)", screen.scene().html)
            assert is_marked or verdict.right, (lesson.id, lesson.rules, answer)


def test_the_steps_are_counted_on_the_cards_and_on_the_tiles_together(child):
    child.tap("open:count-steps", "answer:3")
    counted = [re.findall(r'rh-step"[^>]*>(\d)', frame["html"]) for frame in child.scene["frames"]]
    assert counted[:4] == [[], list("11"), list("1212"), list("123123")]


def test_the_offered_card_and_the_tiles_take_a_tap(child):
    for lesson, spot in (("pro-claim", "discards"), ("walk-on", "tile-2")):
        child.tap(f"open:{lesson}")
        child.tap(*{"watch"} & set(actions(child)))
        [action] = re.findall(f'data-spot="{spot}".*?data-act="([^"]*)"', child.scene["html"])
        child.tap(action)
        assert Markup(child.scene["html"]).values("data-phase") == ["right"]
        child.tap("open:")


def test_the_paw_comes_at_once_only_for_a_way_of_answering_that_is_new_to_this_child(child):
    def paw(lesson):
        child.tap(*{"open:"} & set(actions(child)), f"open:{lesson}")
        return child.scene["paw"]

    assert paw("first-card") == "now"
    child.answer("keep fox")
    assert [paw(lesson) for lesson in ("new-robber", "count-steps", "who-has-it")] == ["later", "now", "now"]
    child.tap("open:", "sign-in", "guest")
    assert paw("new-robber") == "now"


def test_the_dog_on_the_map_is_where_the_child_has_got_to(child):
    def dog():
        return re.findall(r'data-act="([^"]*)"', child.scene["html"].partition("rh-wanderer")[0])[-1]

    for lesson in (each for each in MATERIALS.course.lessons if each.core):
        assert dog() == f"open:{lesson.id}"
        child.tap(dog())
        child.tap(*{"watch"} & set(actions(child)))
        child.answer(lesson.tasks[0].scenario.right_answers[0])
        child.tap("open:")
    assert dog() == "open:@play"
