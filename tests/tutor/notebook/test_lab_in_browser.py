import json
from urllib.parse import urlsplit

import psutil
import pytest

from robin_hound.tutor.progress.store import Learner, Progress
from support.tutor_browser import Child, new_page, running_tutor

pytestmark = pytest.mark.browser


def test_a_teacher_starts_the_notebook_and_a_child_learns_in_it(browser, tmp_path):
    # A kernelspec of the user's that points at another Python must not matter.
    (broken := tmp_path / "data" / "kernels" / "python3").mkdir(parents=True)
    (broken / "kernel.json").write_text(json.dumps({"argv": ["false"], "display_name": "Other", "language": "python"}))
    with running_tutor(tmp_path, "--lang", "en") as server:
        page, strays = new_page(browser, {"width": 1280, "height": 900}), []
        page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or strays.append(sent.url))
        assert page.request.get(f"http://{urlsplit(server.url).netloc}/api/contents").status == 403
        page.goto(server.url)
        page.get_by_text("Python 3 | Idle").wait_for()
        page.get_by_role("button", name="Click here to start").click()
        first = page.locator(".rh-stage").first
        question = page.get_by_role("button", name="Run Once")  # only newer JupyterLabs ask
        question.or_(first).wait_for()
        if question.is_visible():
            question.click()

        door = Child(page.locator(".rh-stage:has(.rh-sign-in)"))
        door.tap("new", "picture:owl", "picture:bag", "picture:cup", "enrol")
        child = Child(page.locator(".rh-stage:has([data-lesson=first-card])"))
        child.answer("give fox to 1")
        assert "But you have no new robber" in child.heard
        child.tap("again", "hint")
        child.button("pick:owl").focus()
        for _ in ("the card", "then the own hand"):
            with child.answered():
                page.keyboard.press("Enter")
        assert child.stars == 2

        page.keyboard.press("Escape")
        with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
            page.locator('[data-command="docmanager:save"]').first.click()
        page.reload()
        child.stage.scroll_into_view_if_needed()
        child.tap("again")
        child.answer("keep fox")
        assert child.stars == 3

        kernels = psutil.Process(server.process.pid).children(recursive=True)
        assert server.interrupt() == 0
        assert kernels and not psutil.wait_procs(kernels, timeout=10)[1]
        page.context.close()
    assert not strays and not (tmp_path / "saved" / "tutor.log").exists()
    assert Progress(tmp_path / "saved").stars(Learner(("owl", "bag", "cup"))) == {"first-card": 3}
