import io

import pytest

from support.photographed import Scene, photograph
from support.readback import Printed
from support.tutor_browser import PATIENCE, new_page, running_tutor

pytestmark = pytest.mark.browser


def test_a_teacher_goes_from_a_photo_to_a_pdf(browser, tmp_path):
    photograph(Scene(extra="thumb")).save(photo := io.BytesIO(), "JPEG")
    # A class's photos come in one message, which is larger than Jupyter would take by itself.
    (tmp_path / "IMG_0042.jpg").write_bytes(photo.getvalue() + bytes(12 << 20))
    page = new_page(browser, {"width": 1280, "height": 900})
    page.set_default_timeout(2 * PATIENCE)
    with running_tutor(tmp_path, "--workshop", "--lang", "de") as server:
        page.goto(server.url)
        page.get_by_role("button", name="Werkstatt öffnen").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Bilder hinzufügen").click()
        chooser.value.set_files(tmp_path / "IMG_0042.jpg")
        page.locator(".rh-card:has(button:visible)").get_by_role("textbox").fill("Νίκος")
        page.get_by_role("button", name="PDFs erstellen").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="Karten").click()
        cards = Printed("cards", download.value.path(), 1, [])
        page.context.close()
    assert "Νίκος" in cards.text(1) and (tmp_path / "errors.txt").read_text() == ""
    drawing = next(iter(cards.document()[0].get_objects(filter=[3], max_depth=9))).get_bitmap().to_pil().convert("RGB")
    assert min(drawing.getpixel((3, drawing.height - 3))) > 250
    assert drawing.getpixel((drawing.width // 2, drawing.height * 58 // 100)) == pytest.approx((250, 222, 70), abs=35)
