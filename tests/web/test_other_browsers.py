"""One lesson in Firefox and WebKit, from each place that serves it. A browser is slow to start, so all in one."""

import pytest

from support.other_browsers import Firefox, WebKit, lacking, solve_a_lesson_with_a_reload
from support.site import web_space
from support.tutor_browser import need, running_tutor

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_lesson_with_a_mistake_and_a_reload(kind, site, tmp_path):
    need(not lacking(kind), f"not on PATH: {lacking(kind)}")
    (home := tmp_path / "browser").mkdir()
    with kind.started(home) as browser:
        with running_tutor(tmp_path, "--app", "--lang", "de") as server:
            solve_a_lesson_with_a_reload(browser, server.url)
        solve_a_lesson_with_a_reload(browser, (site / "robin-hound-de.html").as_uri())
        if kind is WebKit:  # an iPad can open only the site
            with web_space(site) as address:
                solve_a_lesson_with_a_reload(browser, address + "learn-de.html")
