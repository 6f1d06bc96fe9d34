import pytest

from support.reviews import review_a_lost_game
from support.tutor_browser import LANDSCAPE, LAYOUT_FAULTS, UPRIGHT, Child, new_page, running_tutor
from support.waiting import until

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("play")
    # Three treasures win, which keeps a whole game short.
    (folder / "game.toml").write_text("format = 1\n[game]\nwinning_treasures = 3")
    with running_tutor(folder, "--app", "--lang", "de", "--spec", "game.toml") as server:
        yield server
    assert not (folder / "saved" / "tutor.log").exists()


@pytest.fixture
def child(browser, app):
    page = new_page(browser, has_touch=True)
    yield Child.in_app(page, app.url)
    page.context.close()


def table(child):
    return child.stage.locator(".rh-table").aria_snapshot()


def reload(child, phase):
    child.page.reload()
    child.page.wait_for_selector(f"[data-phase={phase}]")
    child.settle()


def check_layout(child):
    for viewport in (UPRIGHT, LANDSCAPE):
        child.page.set_viewport_size(viewport)
        child.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        assert child.page.evaluate(LAYOUT_FAULTS) == [], (child.phase, viewport)


def test_a_signed_in_child_reloads_loses_and_looks_back(child):
    child.tap("new", "picture:fox", "picture:cup", "picture:paw", "enrol", "open:@play", "seat:1 medium", "start")
    child.follow_the_coach()
    before = table(child)
    reload(child, "ask")
    assert table(child) == before
    review_a_lost_game(child, midway=lambda: (reload(child, "compare"), check_layout(child)))
    assert "gewinn" in child.heard
    check_layout(child)
    child.tap("again")
    assert child.phase == "ask"


def test_five_seats_fit_and_a_guest_resumes_behind_the_cover(child):
    child.tap("guest", "open:@play", "add", "add", "add", "seat:2 child")
    check_layout(child)
    child.tap("start")
    check_layout(child)
    with child.answered():
        child.button("here").tap()
    child.follow_the_coach()
    child.tap("here", "hint")
    check_layout(child)
    child.tap("stray:pile")
    before = child.stage.locator(".rh-side").all_inner_texts(), child.stage.locator(".rh-face-up").aria_snapshot()
    reload(child, "pass")
    child.tap("here")
    after = child.stage.locator(".rh-side").all_inner_texts(), child.stage.locator(".rh-face-up").aria_snapshot()
    assert after == before and child.button("undo").is_visible()


def test_taps_on_the_table_do_not_show_the_next_hand(child):
    page = child.page
    child.tap("guest", "open:@play", "seat:1 child", "start")
    box = child.button("here").bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    child.tap("here")
    with child.answered():
        child.stage.locator(".rh-face-up button").first.click()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.locator("[data-spot=hand-1] button").press("Enter")
    page.wait_for_selector("[data-phase=moving]")
    until(lambda: page.clock.run_for(400) or page.touchscreen.tap(*place) or child.phase != "moving")
    for _ in range(4):
        assert child.phase == "pass" and not page.locator("[aria-busy]").count()
        page.clock.run_for(400)
        page.touchscreen.tap(*place)
    page.clock.run_for(1100)
    page.touchscreen.tap(*place)
    page.wait_for_selector("[data-phase=ask]")
