"""Takes the handbook's screenshots in Chromium, in each language: python docs/make_handbook_pictures.py"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.handbook.source import FOLDER

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.home import enrol, running_home
from support.photographed import Scene, photograph
from support.tutor_browser import Child, chromium, new_page
from support.workshop_browser import Maker

SCREEN = {"width": 1000, "height": 680}
WIDTH = 800
CHILDREN = [
    Learner(("fox", "owl", "cup"), "Mia"),
    Learner(("owl", "bag", "cup"), "Ben"),
    Learner(("bag", "fox", "owl"), "Lin"),
]
PRINTS = {"today": "today", "game": "game", "week": "week", "letter": "home"}  # each task's need


def photo(seed):
    photograph(Scene(seed=seed), (1200, 1600)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def screenshots(browser, folder, code):
    """Each with its task."""
    text = built_in_messages(code).text
    enrol(folder / "saved", *CHILDREN)
    with running_home(folder, "--lang", code) as server:
        home = Maker.at(browser, server.url, SCREEN)
        yield "start", home.page
        for task, need in PRINTS.items():
            home.page.locator(f'[data-field="print-need"][value="{need}"]').check()
            if need == "home":
                home.page.locator("[data-field=print-family-ar]").check()
            home.settle().press("print-make")
            yield task, home.page.locator("#print")
        yield "class", home.page.locator("#teachers")
        learning = home.follow(text("site.front.start"))
        learning.wait_for_selector(".rh-sign-in")
        child = Child.in_app(new_page(browser, SCREEN), learning.url)
        child.tap("guest", "open:first-gift")
        yield "learn", child.page
        yield "report", home.click(text("home.records_open")).page
        home.click(text("home.back")).click(text("home.own_start"))
        yield "drawing", home.add({"Mia.jpg": photo(1), "Ben.jpg": photo(2)}).page.locator("section").first


with chromium() as browser:
    for code in built_in_codes():
        with tempfile.TemporaryDirectory() as folder:
            for task, shown in screenshots(browser, Path(folder), code):
                picture = Image.open(io.BytesIO(shown.screenshot())).convert("RGB")
                picture.thumbnail((WIDTH, 2 * WIDTH), Image.LANCZOS)
                picture.save(FOLDER / "pictures" / f"{task}-{code}.webp", quality=72, method=6)
