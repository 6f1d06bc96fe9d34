"""Every kind of screen, in every language, from a small phone to a projector, as Chromium lays it out."""

import random
from itertools import combinations

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.progress.class_list import add_child
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.screens.session import GUEST, Materials, Session
from support.drawn import class_materials
from support.layout import LANGUAGES, collect, layout_faults, name_faults
from support.positions import PRO_RULES, RULES, position
from support.reviews import LATE, go_to_podium, played_game, review_tour
from support.tutor_screens import Visitor

pytestmark = pytest.mark.browser


def doors_and_maps(child):
    yield "first visit"
    for action in ("new", "picture:fox", "picture:cup", "picture:paw"):
        child.tap(action)
        yield action
    child.tap("enrol:Wolfgang-Maximilian Wu")
    yield "short path"
    child.tap("short")
    yield "map"
    child.tap("sign-in", "new", "picture:fox", "picture:cup", "picture:paw")
    yield "is this you"
    for sign in list(combinations(PICTURES, 3))[:30]:
        child.session.saved.enrol(Learner(sign, "Anna-Lena"))
    child.tap("not-mine", "back")
    yield "a class at the door"
    child.tap("guest")
    child.session.guest.record_stars(GUEST, "first-card", 3)
    listed = add_child(child.session.saved, "Maximilian-Alexander Wu.")
    child.tap("sign-in", f"learner:{listed.id}", "forgot")
    yield "ask a grown-up"
    child.tap("back", f"learner:{listed.id}")
    for picture in child.session.saved.password(listed):
        yield "password"
        child.tap(f"secret:{picture}")
    yield "were you the guest"
    child.tap("no")


def lessons(child):
    for lesson in child.session.course.lessons:
        child.tap(f"open:{lesson.id}")
        for number, task in enumerate(lesson.tasks):
            if number or task.scenario.watch:
                yield f"{lesson.id} announced"
                child.tap("go-on" if number else "watch")
            for rung in range(4):
                child.tap(*["hint"] * bool(rung))
                yield f"{lesson.id} with {rung} hints"
            verdicts = task.scenario.verdicts
            by_length = sorted(verdicts, key=lambda answer: (verdicts[answer].right, len(task.explain(answer))))
            for answer in {(verdicts[each].right, bool(verdicts[each].broken)): each for each in by_length}.values():
                child.answer(answer)
                yield f"{lesson.id} after {answer}"
                child.tap(*["again"] * (not verdicts[answer].right and not verdicts[answer].broken))
        child.tap("open:")
    yield "map at the end"


def a_game_of_five(child):
    child.tap("open:@play")
    for _ in range(3):
        yield "set-up"
        child.tap("add")
    child.tap("seat:3 child", "switch:open_hands", "switch:duplicate_moves", "switch:may_refuse", "memory-aid")
    yield "set-up for five"
    child.app.screen.seed = 3
    child.tap("start")
    chance = random.Random(1)
    while (game := child.app.screen.saved.match.game).winner is None:
        is_looked_at = len(game.history) % 4 == 0 or max(map(len, game.treasures)) > 3
        for action in ("here", "hint"):
            if is_looked_at:
                yield f"game after {len(game.history)} events, before {action}"
            child.tap(action)
        child.answer(str(chance.choice(game.legal_moves())))
    yield "podium"
    yield from review_tour(child, tries=2)
    child.tap("again", "here", "set-up")
    yield "set-up with a game unfinished"
    child.tap("start")
    yield "last chance"


def rare_reviews(child):
    """Bad luck, a win well earned, a card left for the rival, a refused card, and five children."""
    four = "hare badger boar hedgehog"
    for hands, turn, moves in (
        (["", four], 0, ["keep owl", "keep fox"]),
        ([four, ""], 0, ["keep owl"]),
        (["", "hare badger boar fox"], 0, ["keep fox", "keep owl"]),
        (["hare badger boar fox", "hare badger boar owl"], 1, ["refuse owl", "decline", "give fox to 1"]),
    ):
        start = position("owl fox", hands, PRO_RULES, turn=turn, **LATE)
        yield from review_tour(go_to_podium(child, start, moves), tries=1)
    go_to_podium(child, *played_game(RULES, 5, seed=1), children=5).tap("review")
    yield "whose of five"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_is_small_cut_or_overlapping(browser, lang):
    child = Visitor(Session(Materials(load_spec(), load_messages(lang)), Progress(None), offers_languages=True))
    screens = {}
    for tour in (doors_and_maps, lessons, a_game_of_five, rare_reviews):
        for name in tour(child):
            collect(screens, name, child.scene)
    faults = layout_faults(browser, lang, child.session.gallery, screens)
    assert len(screens) > 250
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_open_card_of_a_class_shows_its_name(browser, lang):
    child = Visitor(Session(class_materials(lang), Progress(None), offers_languages=True))
    screens = {child.scene["html"]: "first visit"}
    assert child.scene["html"].count("rh-name-plate") == 6
    child.tap("new", "picture:fox", "picture:cup", "picture:paw", "enrol:Mia")
    for tour in (lessons, a_game_of_five):
        for name in tour(child):
            if "hints" not in name or "with 0 hints" in name:
                collect(screens, name, child.scene)
    question = next(html for html, name in screens.items() if name == "which-robber with 0 hints")
    assert question.partition("rh-choices")[2].count("rh-name-plate") == 6
    cards, faults = name_faults(browser, lang, child.session.gallery, screens)
    assert cards > 3000
    assert not faults, "\n".join(faults)
