"""A running `rh-tutor`, and a child's taps in a real Chromium. The benchmark and the screenshot use them too."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from robin_hound.tutor.lifetime import FOLLOWS_INPUT

from .tutor_screens import taps_for, unfolding

ON_WINDOWS = sys.platform == "win32"
PATIENCE = 60_000  # milliseconds: the machine may be busy
LANDSCAPE = {"width": 1024, "height": 768}
UPRIGHT = {"width": 768, "height": 1024}
RH_TUTOR = [sys.executable, "-c", "import sys; from robin_hound.web.home.tutor_cli import main; sys.exit(main())"]
_FOLLOW_PARENT = "from robin_hound.tutor.lifetime import follow_parent; follow_parent()\n"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
FAULTS_OF_A_STAGE = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8").partition("\n")[2]
LAYOUT_FAULTS = f"() => ({FAULTS_OF_A_STAGE})(document.querySelector('.rh-stage'))"


def find_chromium():
    """The headless shell is the same engine, and spends no time on tabs and toolbars that nobody sees."""
    names = (os.environ.get("RH_CHROMIUM", "chromium-headless-shell"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*options):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*_QUIET, *options])
        yield browser
        browser.close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    said: str

    @cached_property
    def links(self):
        """A classroom's: the pupils', the teacher's and the one to project. It reads `said` to its end."""
        while "rh-tutor --report" not in self.said:
            self.said += next(self.process.stdout)
        return re.findall(r"http://\S+", self.said)

    def ask_to_stop(self, by=signal.SIGTERM):
        if ON_WINDOWS:  # where Ctrl-C goes to the whole console, and so to the tests too, and any other signal kills
            self.process.stdin.close()
        else:
            self.process.send_signal(by)

    def interrupt(self):
        self.ask_to_stop(signal.SIGINT)
        return self.process.wait(PATIENCE / 1000)


@contextmanager
def running_tutor(folder, *options, command=RH_TUTOR, **variables):
    """Everything that it writes, Jupyter's own files and `errors.txt` included, goes into the folder."""
    own = {f"JUPYTER_{name}_DIR": str(folder / name.lower()) for name in ("CONFIG", "DATA", "RUNTIME")}
    environment = {**os.environ, **own, "IPYTHONDIR": str(folder / "ipython"), **variables}
    environment["PYTHONUTF8"] = "1"
    if ON_WINDOWS:  # for `interrupt`
        environment[FOLLOWS_INPUT] = "1"
        command = [*command[:-1], _FOLLOW_PARENT + command[-1]]
    arguments = ["--no-browser", "--data-dir", str(folder / "saved"), "--port", str(free_port()), *options]
    with (
        (folder / "errors.txt").open("a") as errors,
        subprocess.Popen(
            [*command, *arguments],
            cwd=folder,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            encoding="utf-8",
            # A test run in the background would hand down a Ctrl-C that is ignored.
            preexec_fn=None if ON_WINDOWS else lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        ) as process,
    ):
        server = Server(process, "", "")
        try:
            for line in process.stdout:
                server.said += line
                if found := re.search(r"http://\S+", line):
                    server.url = found[0]
                    break
            assert server.url, server.said + (folder / "errors.txt").read_text()
            yield server
        finally:
            if process.poll() is None:
                try:
                    server.interrupt()
                finally:
                    process.kill()  # one that will not stop must fail its test, and not hang it


def running_classroom(folder, *options, prelude=""):
    """`prelude` is Python that the server runs first."""
    command = [*RH_TUTOR[:2], prelude + RH_TUTOR[2]]
    return running_tutor(folder, "--classroom", "--host", "127.0.0.1", *options, command=command)


def need(found, remedy):
    """Browsers are optional for the README's tests, and required in CI."""
    import pytest

    if not found:
        pytest.fail(remedy) if os.environ.get("RH_REQUIRE_BROWSER") == "1" else pytest.skip(remedy)


def throttle(page, rate):
    """Returns a function that ends it."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return lambda: session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def new_page(browser, viewport=LANDSCAPE, motion="reduce", **context):
    page = browser.new_context(viewport=viewport, reduced_motion=motion, **context).new_page()
    page.set_default_timeout(PATIENCE)
    return page


class Child:
    """Taps on one stage, and waits for its answer."""

    def __init__(self, stage):
        self.stage = stage
        self.page = stage.page

    @classmethod
    def in_app(cls, page, url):
        page.goto(url)
        child = cls(page.locator(".rh-stage"))
        child.settle()
        return child

    def button(self, action):
        return self.stage.locator(f'[data-act="{action}"]').last

    def settle(self, after=None, skip=True):
        """Wait until a later scene than `after` is at rest, with all its pictures."""
        self.page.wait_for_function(
            """([stage, after, skip]) => {
                if (skip) stage.querySelector('[data-act=skip]')?.click();
                return stage.dataset.step !== after && !stage.querySelector(
                    '[aria-busy], span[data-art]:empty, image[data-art]:not([href])');
            }""",
            arg=[self.stage.element_handle(), after, skip],
        )

    @contextmanager
    def answered(self, skip=True):
        step = self.stage.get_attribute("data-step")
        yield
        self.settle(step, skip)

    def tap(self, *actions):
        for action in actions:
            if action.startswith("open:"):
                self.tap(*unfolding(action, self.offered))
            with self.answered():
                self.button(action).click()

    @property
    def offered(self):
        return self.stage.locator("[data-act]").evaluate_all("(all) => all.map((each) => each.dataset.act)")

    def answer(self, answer):
        self.tap(*taps_for(answer, self.offered))

    def go_back(self):
        """With the browser's button."""
        with self.answered():
            self.page.evaluate("history.back()")

    def switch_to(self, code):
        self.button("globe").click()
        self.tap(f"language:{code}")

    @property
    def language(self):
        """Of the page and of the stage, and the page's title."""
        return self.page.locator("html").get_attribute("lang"), self.stage.get_attribute("lang"), self.page.title()

    def follow_the_coach(self):
        self.tap("hint")
        for spot in (".rh-face-up .rh-hinted button", ".rh-seat.rh-hinted button"):
            with self.answered():
                self.stage.locator(spot).first.press("Enter")

    def solve(self, lesson):
        for number, task in enumerate(lesson.tasks):
            if number:
                self.tap("go-on")
            elif self.phase == "watch":
                self.tap("watch")
            self.answer(task.scenario.right_answers[0])

    @property
    def phase(self):
        return self.stage.locator(".rh-screen").get_attribute("data-phase")

    @property
    def heard(self):
        """What a screen reader was last told."""
        return self.stage.locator("[role=status]").text_content()

    @property
    def stars(self):
        return self.stage.locator(".rh-won .rh-earned").count()
