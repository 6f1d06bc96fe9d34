"""No screen takes a tap that was meant for the one before. The test plays Python's part, and the clock's."""

import pytest

from robin_hound.pages.assets import script, style_sheet
from support.tutor_browser import new_page

pytestmark = pytest.mark.browser
MIDDLE, CORNER = (500, 400), (950, 720)
_START = """
    window.taken = [];
    const send = ({action}) => action && taken.push(action);
    window.stage = new Stage(document.body, {lang: "en", waiting: "", reload: "Reload"}, send);
"""


def button(action, place):
    style = f"position:absolute;left:{place[0] - 40}px;top:{place[1] - 20}px;width:80px;height:40px"
    return f'<button data-act="{action}" style="{style}">{action}</button>'


TABLE = button("move", CORNER)
HAND_OVER = button("here", MIDDLE)
MOVING = {"html": button("skip", CORNER), "milliseconds": 2000, "spoken": "", "needed": True, "sound": ""}


class Tablet:
    def __init__(self, page):
        self.page, self.step = page, 0
        page.clock.install(time=0)
        page.set_content(f'<style>{style_sheet("stage")}</style><body class="rh-app-page">')
        page.add_script_tag(content=f"{{{script('stage')}{_START}}}")
        page.clock.pause_at(3600)
        self.send(TABLE)
        self.wait(2000)

    def send(self, html, frames=(), kind="scene", unfinished=False, is_new_step=True):
        self.step += kind == "scene" and is_new_step
        scene = {"step": self.step, "html": html, "frames": list(frames), "unfinished": unfinished}
        quiet = {"spoken": "", "sound": "", "notice": "", "paw": "never"}
        self.page.evaluate("(reply) => stage.receive(reply)", {kind: scene | quiet})

    def wait(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def tap(self, place):
        """Returns the actions that Python has been sent."""
        self.page.touchscreen.tap(*place)
        return self.taken()

    def taken(self):
        return self.page.evaluate("taken.splice(0)")

    def move(self):
        assert self.tap(CORNER) == ["move"]


@pytest.fixture
def tablet(browser):
    page = new_page(browser, motion="no-preference", has_touch=True)
    yield Tablet(page)
    page.context.close()


def the_animation_ends(tablet):
    tablet.move()
    tablet.send(HAND_OVER, [MOVING])
    tablet.wait(2000)


def it_ends_under_reduced_motion(tablet):
    tablet.page.emulate_media(reduced_motion="reduce")
    the_animation_ends(tablet)


def another_child_skips(tablet):
    tablet.move()
    tablet.send(HAND_OVER, [MOVING])
    tablet.wait(1000)
    tablet.tap(CORNER)


def the_robots_answer_late(tablet):
    tablet.move()
    tablet.send(TABLE, unfinished=True)
    tablet.wait(3000)
    tablet.send(HAND_OVER, is_new_step=False)


def the_network_is_slow(tablet):
    tablet.move()
    tablet.wait(3000)
    tablet.send(HAND_OVER)


def the_class_sends_a_scene_with_moves(tablet):
    tablet.send(HAND_OVER, [MOVING])
    tablet.wait(2000)


def the_class_sends_news(tablet):
    tablet.send(HAND_OVER, kind="news")


def the_page_reconnects(tablet):
    tablet.page.evaluate("stage.forget()")
    tablet.send(HAND_OVER)


@pytest.mark.parametrize(
    "appear",
    [
        the_animation_ends,
        it_ends_under_reduced_motion,
        another_child_skips,
        the_robots_answer_late,
        the_network_is_slow,
        the_class_sends_a_scene_with_moves,
        the_class_sends_news,
        the_page_reconnects,
    ],
)
def test_what_appears_by_itself_takes_a_tap_only_once_it_can_have_been_seen(tablet, appear):
    appear(tablet)
    tablet.wait(400)
    assert tablet.page.get_by_text("here").is_visible() and tablet.tap(MIDDLE) == []
    tablet.wait(400)
    assert tablet.tap(MIDDLE) == ["here"]


@pytest.mark.parametrize("place", [MIDDLE, CORNER], ids=["on the table", "on Skip"])
def test_a_child_who_keeps_tapping_gets_through_only_after_a_rest(tablet, place):
    tablet.move()
    tablet.send(button("here", place), [MOVING])
    tablet.wait(800)
    for _ in range(8):
        assert tablet.tap(place) == []
        tablet.wait(600)
    tablet.wait(500)
    assert tablet.tap(place) == ["here"]


def test_a_finger_that_came_down_on_the_old_screen_does_not_count_on_the_new(tablet):
    """The page keeps a button for its like, so this is one and the same to the browser."""
    tablet.send(HAND_OVER)
    tablet.wait(2000)
    tablet.page.mouse.move(*MIDDLE)
    tablet.page.mouse.down()
    tablet.wait(100)
    tablet.send(HAND_OVER + "for the next child")
    tablet.wait(2000)
    tablet.page.mouse.up()
    assert tablet.taken() == [] and tablet.tap(MIDDLE) == ["here"]


def test_a_card_that_was_carried_on_the_old_screen_is_not_played_on_the_new(tablet):
    card = f"""<div data-drops='{{"hand": "give"}}'>{button("pick:fox", CORNER)}</div>"""
    table = card + button("seat", MIDDLE).replace("data-act", 'data-spot="hand" data-act')
    for is_interrupted in (True, False):
        tablet.send(table)
        tablet.wait(2000)
        tablet.page.mouse.move(*CORNER)
        tablet.page.mouse.down()
        tablet.page.mouse.move(*MIDDLE)
        tablet.wait(100)
        if is_interrupted:
            tablet.send(table)
        tablet.page.mouse.up()
        assert tablet.taken() == ([] if is_interrupted else ["give"])


def test_the_button_to_reload_takes_no_tap_that_was_meant_for_the_bar(tablet):
    tablet.page.evaluate("stage.display.reload = () => taken.push('reload'); stage.tell('No connection')")
    box = tablet.page.get_by_text("Reload").bounding_box()
    place = box["x"] + 20, box["y"] + 20
    assert tablet.tap(place) == []
    tablet.wait(800)
    assert tablet.tap(place) == ["reload"]


def test_a_prompt_answer_a_button_that_stays_and_a_key_need_no_waiting(tablet):
    tablet.move()
    tablet.send(HAND_OVER)
    assert tablet.tap(MIDDLE) == ["here"]
    tablet.send(TABLE)
    tablet.wait(2000)
    tablet.send(TABLE + HAND_OVER, kind="news")
    tablet.move()
    tablet.send(HAND_OVER, [MOVING])
    tablet.wait(2000)
    tablet.page.get_by_text("here").press("Enter")
    assert tablet.taken() == ["here"]
