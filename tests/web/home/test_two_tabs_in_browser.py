"""Two tabs of the home page, each on a class of its own."""

from robin_hound.tutor.progress.classes.folders import add_class
from robin_hound.tutor.progress.store import Learner
from support.home import GrownUp, enrol, running_home


def test_links_and_reloads_keep_to_the_class_that_their_tab_shows(browser, tmp_path):
    for name, child in (("2a", "Max"), ("2b", "Lena")):
        enrol(add_class(tmp_path / "saved", name).path, Learner(("fox", "owl", "cup"), child))
    with running_home(tmp_path, "--lang", "en") as server:
        first, second = GrownUp.at(browser, server.url), GrownUp.at(browser, server.url)
        second.click("2b")
        with first.page.expect_navigation():
            first.page.get_by_text("Read or delete").click()
        first.page.reload()
        assert "Max" in first.words and "Lena" not in first.words
        report = first.follow("Open the whole report").locator("body").inner_text()
        assert "Max" in report and "Lena" not in report
        assert "Lena" in GrownUp.at(browser, server.url).click("Read or delete").words
