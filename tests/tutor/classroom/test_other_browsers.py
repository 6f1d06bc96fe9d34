import base64

import pytest

from support.other_browsers import Firefox, WebKit, lacking
from support.tutor_browser import LAYOUT_FAULTS, need, running_tutor
from support.waiting import until

pytestmark = pytest.mark.browser
BUSY = "document.querySelector('[aria-busy], span[data-art]:empty, image[data-art]:not([href])')"
STEP = "document.querySelector('.rh-stage')?.dataset.step"


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_lesson_with_a_mistake_and_a_reload(kind, tmp_path):
    need(not lacking(kind), f"not on PATH: {lacking(kind)}")

    def settle(after):
        until(lambda: browser.run(f"!{BUSY} && {STEP}") not in (after, False, None))

    def tap(*actions):
        for action in actions:
            until(lambda: browser.run("!document.querySelector('.rh-shield')"))
            step = browser.run(STEP)
            box = browser.run(f"""document.querySelector('[data-act="{action}"]').getBoundingClientRect().toJSON()""")
            browser.click(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
            settle(step)

    (home := tmp_path / "browser").mkdir()
    with running_tutor(tmp_path, "--app", "--lang", "de") as server, kind.started(home) as browser:
        browser.open(server.url)
        settle(None)
        tap("guest", "open:coat-of-arms", "pick:owl+crest", "answer:keep owl+crest")
        browser.open(server.url)
        settle(None)
        tap("pick:boar", "answer:keep boar")
        (tmp_path / "solved.png").write_bytes(base64.b64decode(browser.screenshot()))
        assert browser.run("document.querySelectorAll('.rh-won .rh-earned').length") == 2
        assert browser.run(f"({LAYOUT_FAULTS})()") == []
