"""A running `robin-hound`, and a grown-up's clicks on its pages."""

import sys
from pathlib import Path

from robin_hound.tutor.progress.records import editing

from .tutor_browser import new_page, running_tutor

LAPTOP = {"width": 1280, "height": 800}
_AT_REST = """() => document.querySelector('.rh-content[aria-busy=false]') && !document.querySelector('[data-go]')
    && !document.querySelector('.rh-desk :is(img[data-art]:not([src]), span[data-art]:empty)')"""


def running_home(folder, *options, prelude=""):
    """`prelude` is Python that the server runs first."""
    start = "import sys; from robin_hound.web.home.start import main; sys.exit(main())"
    return running_tutor(folder, *options, command=[sys.executable, "-P", "-c", f"{prelude}\n{start}"])


def enrol(folder, *learners):
    with editing(folder) as progress:
        for learner in learners:
            progress.enrol(learner)
            progress.record_stars(learner, "first-card", 3)


class GrownUp:
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))

    @classmethod
    def at(cls, browser, url, viewport=LAPTOP):
        grown_up = cls(new_page(browser, viewport))
        grown_up.page.goto(url)
        return grown_up.settle()

    def settle(self):
        self.page.wait_for_function(_AT_REST)
        return self

    @property
    def words(self):
        return self.settle().page.locator(".rh-desk").inner_text()

    def click(self, words):
        self.page.get_by_text(words, exact=True).first.click()
        return self.settle()

    def choose(self, field, value):
        self.page.locator(f'select[data-field="{field}"]').select_option(value)
        return self.settle()

    def follow(self, words):
        """The tab that this link opens."""
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("link", name=words, exact=True).click()
        opened.value.set_default_timeout(120_000)
        return opened.value

    def download(self, words):
        """The file's name and content."""
        with self.page.expect_download() as download:
            self.page.locator("[data-file]", has_text=words).first.click()
        self.settle()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()
