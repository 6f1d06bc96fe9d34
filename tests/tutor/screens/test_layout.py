"""Every kind of screen, in every language, from a small phone to a projector, as Chromium lays it out."""

import os
import random
from itertools import combinations

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.drawing.assets import ALL_STYLES, style_sheet
from robin_hound.tutor.drawing.gallery import FONT
from robin_hound.tutor.drawing.signs import PICTURES
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.screens.session import Materials, Session
from support.tutor_browser import FAULTS_OF_A_STAGE, new_page
from support.tutor_screens import Visitor

pytestmark = pytest.mark.browser
LANGUAGES = ["en", "de", "zh"]
SIZES = [(360, 640), (640, 360), (390, 844), (844, 390), (768, 1024), (1024, 768), (1280, 600), (1920, 1080)]
MEASURE = f"""async ([screens, numerals, font]) => {{
    document.fonts.add(await new FontFace("Robin Hound", `url(${{font}})`, {{weight: "200 1000"}}).load());
    const [frame, stage, content] = ["frame", "stage", "content"].map((id) => document.querySelector(`.rh-${{id}}`));
    const faults = [];
    for (const [name, html, sizes] of screens) {{
        content.innerHTML = html;
        for (const slot of content.querySelectorAll("[data-art]")) slot.innerHTML = numerals[slot.dataset.art] ?? "";
        for (const [width, height] of sizes) {{
            frame.style.cssText = `width:${{width}}px;height:${{height}}px`;
            faults.push(...({FAULTS_OF_A_STAGE})(stage).map((fault) => `${{width}}×${{height}} ${{name}}: ${{fault}}`));
        }}
    }}
    return faults;
}}"""


def doors_and_maps(child):
    yield "first visit"
    for action in ("new", "picture:fox", "picture:cup", "picture:paw"):
        child.tap(action)
        yield action
    child.tap("enrol:Wolfgang-Maximilian Wu")
    yield "map"
    child.tap("short")
    yield "short path"
    child.tap("short", "sign-in", "new", "picture:fox", "picture:cup", "picture:paw")
    yield "is this you"
    for sign in list(combinations(PICTURES, 3))[:30]:
        child.session.saved.enrol(Learner(sign, "Anna-Lena"))
    child.tap("not-mine", "back")
    yield "a class at the door"
    child.tap("back")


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
    child.tap("seat:3 child", "switch:open_hands", "switch:duplicate_moves", "switch:may_refuse")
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
    child.tap("again", "here", "set-up")
    yield "set-up with a game unfinished"
    child.tap("start")
    yield "last chance"


def sizes_for(lang, screen):
    """The two smallest always. The languages share out the others, unless ROBIN_HOUND_ALL_SIZES is set."""
    turn = (LANGUAGES.index(lang) + len(screen)) % len(LANGUAGES)
    return SIZES if os.environ.get("ROBIN_HOUND_ALL_SIZES") else SIZES[:2] + SIZES[2 + turn :: len(LANGUAGES)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_nothing_is_small_cut_or_overlapping(browser, lang):
    child = Visitor(Session(Materials(load_spec(), load_messages(lang)), Progress(None)))
    screens = {}
    for tour in (doors_and_maps, lessons, a_game_of_five):
        for name in tour(child):
            screens[child.scene["html"]] = name
            if frames := child.scene["frames"]:
                screens[max(frames, key=lambda frame: len(frame["spoken"]))["html"]] = f"moving, then {name}"
    art = child.session.gallery.contents(child.pictures | {FONT}, 10**9)
    page = new_page(browser)
    stage = f'<div class="rh-stage rh-has-voice" lang="{lang}"><div class="rh-content"></div></div>'
    page.set_content(f'<style>{style_sheet(*ALL_STYLES)}</style><p class="rh-app-page"><span class="rh-frame">')
    page.evaluate("(stage) => document.querySelector('.rh-frame').innerHTML = stage", stage)
    numerals = {name: content for name, content in art.items() if "<text" in content}
    to_measure = [(name, html, sizes_for(lang, name)) for html, name in screens.items()]
    faults = page.evaluate(MEASURE, [to_measure, numerals, art[FONT]])
    page.context.close()
    assert len(screens) > 250
    assert not faults, "\n".join(faults)
