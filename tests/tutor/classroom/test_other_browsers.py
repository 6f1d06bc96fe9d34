import base64

import pytest

from support.other_browsers import Firefox, WebKit, lacking, solve_a_lesson_with_a_reload
from support.tutor_browser import need, running_tutor

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_lesson_with_a_mistake_and_a_reload(kind, tmp_path):
    need(not lacking(kind), f"not on PATH: {lacking(kind)}")
    (home := tmp_path / "browser").mkdir()
    with running_tutor(tmp_path, "--app", "--lang", "de") as server, kind.started(home) as browser:
        solve_a_lesson_with_a_reload(browser, server.url)
        (tmp_path / "solved.png").write_bytes(base64.b64decode(browser.screenshot()))
