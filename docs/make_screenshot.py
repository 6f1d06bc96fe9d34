"""Makes docs/images/tutor.png by playing a lesson of the app in Chromium: python docs/make_screenshot.py"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parent
sys.path.insert(0, str(DOCS.parent / "tests"))
from support.tutor_browser import Child, chromium, new_page, running_tutor  # noqa: E402

with (
    tempfile.TemporaryDirectory() as folder,
    running_tutor(Path(folder), "--app", "--lang", "en") as server,
    chromium() as browser,
):
    child = Child.in_app(new_page(browser, device_scale_factor=1.5), server.url)
    child.tap("guest", "open:last-treasure")
    child.answer("give hare to 1")
    child.page.mouse.move(0, 0)
    (DOCS / "images").mkdir(exist_ok=True)
    Image.open(io.BytesIO(child.page.screenshot())).save(DOCS / "images" / "tutor.png", optimize=True)
