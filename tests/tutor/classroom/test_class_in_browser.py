"""A teacher, a projector and three pupils, each in a browser of their own."""

import pytest

from support.tutor_browser import (
    LANDSCAPE,
    UPRIGHT,
    Child,
    free_port,
    new_page,
    running_classroom,
)
from support.waiting import until

pytestmark = pytest.mark.browser
PHONE = {"width": 360, "height": 640}
SIGNS = {"Mia": ("fox", "cup", "paw"), "Max": ("owl", "owl", "bag"), "Ben": ("hare", "boar", "count")}
# A fixed deal, whose game is a short one.
SEEDED = "from robin_hound.tutor.classroom.together import tables; tables.fresh_seed = lambda: 22;"


@pytest.fixture
def enter(browser):
    pages, errors = [], []

    def enter(link, viewport=LANDSCAPE):
        pages.append(page := new_page(browser, viewport))
        page.on("pageerror", errors.append)
        return Child.in_app(page, link)

    yield enter
    for page in pages:
        page.context.close()
    assert not errors


def sign_up(child, name):
    child.tap("new", *(f"picture:{picture}" for picture in SIGNS[name]))
    child.stage.locator("input").fill(name)
    child.tap("enrol", "go-on")
    return child


def shows(child, selector):
    child.page.wait_for_function(
        """(selector) => {
            document.querySelector('[data-act=skip]')?.click();
            return document.querySelector(`.rh-content:not([aria-busy]) ${selector}`);
        }""",
        arg=selector,
    )


def reload(child):
    child.page.reload()
    child.settle()


def test_a_vote_and_a_whole_game_with_a_reload_in_each(enter, tmp_path):
    options = ("--port", str(free_port()))
    with running_classroom(tmp_path, *options, prelude=SEEDED) as server:
        link, teachers_link, _ = server.links
        teacher = enter(teachers_link)
        with teacher.page.context.expect_page() as opened:
            teacher.page.get_by_role("link", name="Page to project").click()
        projector = Child(opened.value.locator(".rh-stage"))
        mia, max_ = sign_up(enter(link), "Mia"), sign_up(enter(link, UPRIGHT), "Max")
        mia.tap("open:first-card", "pick:fox")
        teacher.stage.locator(".rh-pupil-card", has_text="Mia").get_by_text("Your first robber").wait_for()

        teacher.tap("view:lessons", "ask:0 first-gift")
        for child in (projector, mia, max_):
            shows(child, ".rh-vote[data-lesson=first-gift]")
        mia.answer("give owl to 1")
        projector.page.get_by_text("1 / 2").wait_for()
        ben = sign_up(enter(link, PHONE), "Ben")
        for child in (mia, max_, projector, teacher):
            reload(child)
        assert [child.phase for child in (mia, max_, ben)] == ["answered", "ask", "ask"]
        for child in (max_, ben):
            child.answer("keep owl")
        projector.page.get_by_text("3 / 3").wait_for()
        projector.tap("tally")
        faces = [row.locator(".rh-figure").count() for row in projector.stage.locator(".rh-answer").all()]
        assert faces == [2, 1, 0, 0] and teachers_link[-24:] not in projector.page.url + projector.page.content()
        assert not any(name in projector.page.inner_text("body") for name in SIGNS)
        teacher.tap("play:keep owl")
        for child in (projector, ben):
            shows(child, "[data-phase=played]")
            assert "This answer is not right. You keep the owl." in child.heard
        teacher.tap("end")
        shows(mia, "[data-lesson=first-card] .rh-picked")
        with teacher.page.context.expect_page() as opened:
            teacher.page.get_by_role("link", name="Report", exact=True).click()
        assert "1/3" in opened.value.locator("tr.rh-class").inner_text()
        opened.value.close()

        teacher.tap("seat")
        children = mia, max_, ben
        for child in children:
            shows(child, ".rh-shared")  # the lesson that it covers was asking too
        play(children, turns=4)
        reload(max_)
        play(children, turns=2)
        hands = [own_hand(child) for child in children]
    for child in (*children, teacher):
        child.page.wait_for_selector(".rh-banner:not(:empty)")
    with running_classroom(tmp_path, *options, prelude=SEEDED):
        for child in (*children, teacher):
            child.page.wait_for_selector(".rh-banner:empty", state="attached")
        assert [own_hand(child) for child in children] == hands and any(hands)
        play(children)
        winners = {child.stage.locator(".rh-winner .rh-name").text_content() for child in children}
        assert len(winners) == 1 and [child.stage.locator(".rh-gold").count() for child in children] == [1] * 3
        teacher.page.get_by_text("game over").nth(2).wait_for()
    assert not (tmp_path / "saved" / "tutor.log").exists() and not (tmp_path / "errors.txt").read_text()


def own_hand(child):
    shows(child, ":is([data-phase=ask], [data-phase=wait])")
    assert not child.stage.locator(".rh-place:not(.rh-near > :first-child) .rh-front").count()
    return child.stage.locator(".rh-hand .rh-front").evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")


def play(children, turns=500):
    def phases():
        script = (
            "document.querySelector('[data-act=skip]')?.click(); document.querySelector('.rh-screen').dataset.phase"
        )
        return [child.page.evaluate(script) for child in children]

    for _ in range(turns):
        until(lambda: "ask" in (now := phases()) or set(now) == {"won"})
        if "ask" not in (now := phases()):
            return
        children[now.index("ask")].follow_the_coach()


def test_moves_play_one_after_another_and_a_new_screen_takes_no_stray_tap(enter, tmp_path):
    with running_classroom(tmp_path, prelude=SEEDED) as server:
        link, teachers_link, to_project = server.links
        teacher, onlooker = enter(teachers_link), enter(to_project)
        assert not onlooker.stage.locator("[data-act]").count(), "another browser cannot lead"
        children = [sign_up(enter(link), name) for name in SIGNS]
        for child, table in zip(children, ("new", 1, 1), strict=True):
            child.tap("together", f"sit:{table}")
        for child in children:
            child.tap("ready")
        last = children[2].page
        play(children[:2], turns=2)
        last.wait_for_selector("[data-phase=ask]")
        told = [words.split()[0] for words in last.locator("[role=log] p").all_text_contents()[1:]]
        assert list(dict.fromkeys(told))[:2] == ["Dotty", "Frankie"] and "Your turn" in children[2].heard

        # A finger comes down on an answer in the very moment that the question appears.
        last.evaluate("""window.hit = new Promise((done) => new MutationObserver(() => {
            const box = document.querySelector('.rh-choice')?.getBoundingClientRect();
            if (box) done(document.elementFromPoint(box.x + 20, box.y + 20).className);
        }).observe(document.body, {childList: true, subtree: true})); 0""")
        teacher.tap("view:lessons", "ask:0 count-steps")
        assert last.evaluate("hit") == "rh-shield"
        children[2].answer("3")
        onlooker.page.get_by_text("1 / 3").wait_for()
