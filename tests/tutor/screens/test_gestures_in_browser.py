"""Fingers on a phone: carrying a card, tapping twice, hesitating. And the sounds."""

import pytest

from support.tutor_browser import PATIENCE, Child, new_page, running_tutor

pytestmark = pytest.mark.browser
PHONE = {"width": 390, "height": 844}
LISTENING = """
    window.notes = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes.push(this.frequency.value); start.call(this, when); };
"""
WHERE_THE_PAW_STOPS = """(paw) => paw.getAnimations().map((each) => {
    const [x, y] = each.effect.getKeyframes().at(-1).translate.split(' ').map(parseFloat);
    const found = document.elementFromPoint(x, y);
    return found.closest('[data-spot]')?.dataset.spot ?? found.closest('[data-act]')?.dataset.act;
})"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with running_tutor(tmp_path_factory.mktemp("gestures"), "--app", "--lang", "en") as server:
        yield server


@pytest.fixture
def child(browser, app):
    page = new_page(browser, PHONE, "no-preference", has_touch=True, is_mobile=True)
    page.add_init_script(LISTENING)
    (child := Child.in_app(page, app.url)).tap("guest")
    yield child
    page.context.close()


def middle(locator):
    locator.click(trial=True)
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def carry_with_a_finger(page, start, end):
    touch = page.context.new_cdp_session(page)
    for step in range(6):
        point = {axis: start[axis] + (end[axis] - start[axis]) * step / 5 for axis in "xy"}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def carry_with_a_mouse(page, start, end):
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end, steps=5)
    page.mouse.up()


@pytest.mark.parametrize("carry", [carry_with_a_finger, carry_with_a_mouse])
def test_a_card_is_carried_and_one_that_is_dropped_on_the_way_is_only_picked(child, carry):
    child.tap("open:first-gift")
    owl = middle(child.button("pick:owl"))
    with child.answered():
        carry(child.page, owl, {**owl, "x": 8})
    assert child.phase == "ask" and middle(child.stage.locator(".rh-picked")) == pytest.approx(owl, abs=1)
    with child.answered():
        carry(child.page, middle(child.button("pick:hare")), middle(child.stage.locator("[data-spot=dog-1]")))
    assert child.stars == 3 and "You give the hare to Frankie" in child.heard


def test_a_second_tap_does_not_hit_what_has_appeared(child):
    page = child.page
    child.tap("open:first-card")
    child.answer("keep fox")
    page.set_viewport_size({"width": 1024, "height": 768})
    child.button("next").click(trial=True)
    box = child.button("next").bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] - 8
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    page.touchscreen.tap(*place)
    page.wait_for_selector("[data-lesson=new-robber]")
    step = child.stage.get_attribute("data-step")
    for milliseconds in (350, 250):
        page.clock.run_for(milliseconds)
        page.touchscreen.tap(*place)
        assert child.stage.get_attribute("data-step") == step and not page.locator("[aria-busy]").count()
    page.clock.run_for(200)
    page.touchscreen.tap(*place)
    page.wait_for_selector(".rh-hint")


def test_the_paw_shows_every_card_and_place_alike_and_comes_back_for_a_child_who_is_lost(child):
    page, paw = child.page, child.page.locator(".rh-overlay .rh-paw")
    child.tap("open:coat-of-arms")
    assert paw.evaluate(WHERE_THE_PAW_STOPS) == ["card-owl+crest", "card-boar", "hand-0", "hand-1", None]
    child.answer("keep boar")
    child.tap("open:", "open:count-steps")
    assert paw.evaluate(WHERE_THE_PAW_STOPS) == [f"answer:{steps}" for steps in range(6)]
    page.clock.install()
    child.tap("open:", "open:new-robber")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    assert not paw.count()
    page.clock.run_for(9000)
    assert paw.count() == 1
    page.clock.run_for(6000)
    assert not paw.count()
    page.locator(".rh-bubble").dispatch_event("click")
    page.clock.run_for(10)
    assert paw.count() == 1


def test_sounds_have_a_switch_that_is_off_in_the_classroom(child, browser, tmp_path):
    def notes_of_a_lesson(child):
        child.page.evaluate("notes.length = 0")
        child.tap("open:first-card")
        child.answer("keep fox")
        child.tap("open:")
        return child.page.evaluate("notes.length")

    assert notes_of_a_lesson(child)
    child.button("sound").tap()
    assert not notes_of_a_lesson(child)
    with running_tutor(tmp_path, "--classroom", "--host", "127.0.0.1") as classroom:
        (pupil := Child.in_app(child.page, classroom.url)).tap("guest")
        assert not notes_of_a_lesson(pupil) and pupil.button("sound").get_attribute("aria-pressed") == "false"
        pupil.button("sound").tap()
        assert notes_of_a_lesson(pupil)


def test_a_dog_takes_the_tap_for_its_tile(child):
    child.tap("open:walk-on")
    child.button("answer:3").click(trial=True)
    child.page.touchscreen.tap(**middle(child.stage.locator("[data-spot=dog-1]")))
    child.page.wait_for_selector("[data-phase=wrong] [data-spot=tile-3] .rh-is-wrong", timeout=PATIENCE / 2)


@pytest.mark.parametrize("is_carried", [False, True])
def test_the_badge_beside_the_discards_takes_a_tap_and_a_card(child, is_carried):
    child.tap("open:@play", "switch:may_refuse", "start")
    card = child.stage.locator(".rh-face-up button").first
    with child.answered():
        card.click()
    start, box = middle(card), child.stage.locator("[data-spot=discards] .rh-badge").bounding_box()
    edge = {"x": box["x"] + box["width"] * 0.85, "y": box["y"] + box["height"] / 2}
    if is_carried:
        carry_with_a_finger(child.page, start, edge)
    else:
        child.page.touchscreen.tap(**edge)
    child.page.wait_for_selector("[data-phase=moving] [data-spot=discards] .rh-front", timeout=PATIENCE / 4)
