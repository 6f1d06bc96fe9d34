"""The browser's Back, in a class. The site's own test has it under Pyodide."""

import pytest

from support.tutor_browser import Child, new_page, running_classroom

pytestmark = pytest.mark.browser


def stays_put(child):
    """However fast Back is pressed."""
    step = child.stage.get_attribute("data-step")
    for presses in (1, 1, 2, 1):
        child.page.evaluate(
            """(presses) => new Promise((done) => {
                addEventListener("popstate", () => history.state?.robinHound === 3 && done());
                history.go(-presses);
            })""",
            presses,
        )
    return child.stage.get_attribute("data-step") == step


def test_back_goes_back_one_screen_and_leaves_nothing_that_the_class_shares(browser, tmp_path):
    with running_classroom(tmp_path) as server:
        pupils_link, teachers_link, _ = server.links
        child = Child.in_app(page := new_page(browser), pupils_link)
        child.tap("new")
        child.go_back()
        child.tap("guest", "open:first-card")
        page.reload()
        child.settle()
        child.go_back()
        child.tap("sign-in")
        child.go_back()
        child.tap("open:@play", "seat:1 child", "start", "here")
        child.follow_the_coach()
        child.tap("here")
        table = child.stage.locator(".rh-table").aria_snapshot()
        child.tap("set-up")
        child.go_back()
        assert child.phase == "pass"
        child.go_back()
        child.tap("open:@play", "here")
        assert child.stage.locator(".rh-table").aria_snapshot() == table
        child.button("globe").click()
        page.evaluate("history.back()")
        child.stage.locator(".rh-language-menu").wait_for(state="detached")
        child.tap("open:", "together")
        child.go_back()
        child.tap("together", "sit:new")
        assert stays_put(child) and child.phase == "seated"
        child.tap("get-up", "leave-lobby")

        teacher = Child.in_app(new_page(browser), teachers_link)
        for start, end in ((["view:lessons", "ask:0 first-gift"], ["end"]), (["pause:on"], ["pause:off"])):
            with child.answered():
                teacher.tap(*start)
            assert stays_put(child)
            with child.answered():
                teacher.tap(*end)
        assert teacher.page.evaluate("history.state") is None

        child.go_back()
        assert child.phase == "who"
        page.evaluate("history.back()")
        page.wait_for_url("about:blank")
        for each in (page, teacher.page):
            each.context.close()
