"""Makes docs/images/tutor.png and site.png in Chromium: python docs/make_screenshot.py"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

from robin_hound.web.cli import main as build_site

IMAGES = Path(__file__).with_name("images")
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.tutor_browser import Child, chromium, new_page, running_tutor  # noqa: E402


def save(page, name):
    page.mouse.move(0, 0)
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / name, optimize=True)


with (
    tempfile.TemporaryDirectory() as folder,
    running_tutor(Path(folder), "--app", "--lang", "en") as server,
    chromium() as browser,
):
    child = Child.in_app(new_page(browser, device_scale_factor=1.5), server.url)
    child.tap("guest", "open:last-treasure")
    child.answer("give hare to 1")
    save(child.page, "tutor.png")

    assert build_site(["--out", f"{folder}/site", "--lang", "en"]) == 0
    (page := new_page(browser, {"width": 1280, "height": 1110})).goto(Path(folder, "site", "index.html").as_uri())
    page.evaluate("document.fonts.ready.then(() => {})")
    save(page, "site.png")
