"""Makes the screenshots in docs/images/ in Chromium: python docs/make_screenshot.py"""

import asyncio
import io
import random
import sys
import tempfile
import threading
from pathlib import Path

from PIL import Image

from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.cli import main as build_site

IMAGES = Path(__file__).with_name("images")
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.classroom_pupil import Pupil  # noqa: E402
from support.home import GrownUp, running_home  # noqa: E402
from support.tutor_browser import Child, chromium, new_page, running_classroom, running_tutor  # noqa: E402

LAPTOP = {"width": 1280, "height": 720}
NICKNAMES = "Acorn Button Comet Daisy Echo Fern Ginger Hopper Inky Jelly Kiwi Lucky Maple Noodle Otter Pepper"
ALONE = [
    ("open:first-card",),
    ("open:count-steps", "answer:2", "again", "answer:1"),
    ("open:count-steps", "answer:3"),
    ("open:first-gift",),
    (),
    ("open:pass-castle",),
    ("open:coat-of-arms",),
]


def save(page, name):
    page.mouse.move(0, 0)
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / name, optimize=True)


def lesson(browser, folder):
    with running_tutor(folder, "--app", "--lang", "en") as server:
        child = Child.in_app(new_page(browser, device_scale_factor=1.5), server.url)
        child.tap("guest", "open:last-treasure")
        child.answer("give hare to 1")
        save(child.page, "tutor.png")


def front_page(browser, folder):
    assert build_site(["--out", str(folder / "site"), "--lang", "en"]) == 0
    (page := new_page(browser, {"width": 1280, "height": 1110})).goto((folder / "site" / "index.html").as_uri())
    page.evaluate("document.fonts.ready.then(() => {})")
    save(page, "site.png")


def home_page(browser, folder):
    with running_home(folder, "--lang", "en") as server:
        grown_up = GrownUp.at(browser, server.url, {"width": 1280, "height": 1740})
        save(grown_up.click("Make the files").page, "home.png")


def classroom(browser, folder):
    """With scripted pupils, on a thread of their own because Playwright has this one's event loop."""
    loop, chance = asyncio.new_event_loop(), random.Random(1)
    threading.Thread(target=loop.run_forever, daemon=True).start()

    def done(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result()

    with running_classroom(folder, "--lang", "en") as server:
        link, teachers_link, to_project = server.links
        pupils = [done(Pupil(link).join()) for _ in NICKNAMES.split()]
        for number, (pupil, nickname) in enumerate(zip(pupils, NICKNAMES.split(), strict=True)):
            done(pupil.sign_in(Learner(tuple(chance.sample(list(PICTURES), 3)), nickname)))
            for action in ALONE[number % len(ALONE)]:
                done(pupil.tap(action))
        teacher = Child.in_app(new_page(browser, {**LAPTOP, "height": 620}), teachers_link)
        save(teacher.page, "teacher.png")
        projector = Child.in_app(new_page(browser, LAPTOP), to_project)
        teacher.tap("view:lessons", "ask:0 count-steps")
        for pupil in pupils:
            done(pupil.sees("rh-vote"))
            done(pupil.answer(chance.choice("2223333331")))
        teacher.tap("tally")
        projector.page.wait_for_selector(".rh-tally")
        projector.settle()
        save(projector.page, "vote.png")


with chromium() as browser:
    for take in (lesson, classroom, front_page, home_page):
        with tempfile.TemporaryDirectory() as folder:
            take(browser, Path(folder))
