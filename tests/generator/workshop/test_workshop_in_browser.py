import io
import tomllib

import cv2
import numpy as np
import pytest

from support.home import LAPTOP
from support.photographed import Scene, photograph
from support.pictures import BLUE, GREEN, picture
from support.tutor_browser import PATIENCE, new_page, running_tutor
from support.waiting import until
from support.workshop import first_drawing, near, text_of
from support.workshop_browser import Maker, running_workshop

pytestmark = pytest.mark.browser
PHONE = {"width": 360, "height": 640}
# A phone may let the page's socket die while its camera is open.
CUT_OFF_ONCE = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
        if (!data.includes('"upload"')) return send.call(this, data);
        WebSocket.prototype.send = send;
        this.close();
    };
}"""


@pytest.fixture(autouse=True)
def _closed_tabs(browser):
    yield
    for context in browser.contexts:
        context.close()


@pytest.fixture
def photo():
    """Larger than Jupyter takes in one message."""
    photograph(Scene(extra="thumb")).save(file := io.BytesIO(), "JPEG")
    return {"IMG_0042.jpg": file.getvalue() + bytes(11 << 20)}


def assert_prints_the_photo(maker, name):
    _, cards = maker.press("print-make").download("Karten")
    drawing = first_drawing(cards)
    assert name in text_of(cards) and min(drawing.getpixel((3, drawing.height - 3))) > 250
    assert drawing.getpixel((drawing.width // 2, drawing.height * 58 // 100)) == pytest.approx((250, 222, 70), abs=35)


def test_a_photo_becomes_a_pdf_through_a_reload_a_second_tab_and_a_killed_server(browser, tmp_path, photo):
    with running_workshop(tmp_path, "--lang", "de") as server:
        first = Maker.at(browser, server.url).add(photo)
        assert first.reload().names[0] == "IMG_0042" and "noch keinen Namen" in first.words
        second = Maker.at(browser, server.url).add({"Tim.png": picture()})
        assert first.type_name(0, "Νίκος").names[:2] == ["Νίκος", "Tim"], "IMG_0042 need not be deleted first"
        second.page.evaluate("dispatchEvent(new Event('focus'))")
        until(lambda: second.names[0] == "Νίκος")
        server.process.kill()
        first.page.get_by_text("Starten Sie es neu").wait_for()
    with running_workshop(tmp_path, "--lang", "de") as server:
        later = Maker.at(browser, server.url)
        assert later.names[:2] == ["Νίκος", "Tim"]
        assert_prints_the_photo(later, "Νίκος")
    assert not (first.errors or second.errors or later.errors) and (tmp_path / "errors.txt").read_text() == ""


def test_a_phone_scans_the_code_and_sends_a_picture_which_is_cropped_by_dragging(browser, tmp_path):
    with running_workshop(tmp_path, "--lang", "en") as server:
        maker = Maker.at(browser, server.url, PHONE).press("phone")
        code = cv2.imdecode(np.frombuffer(maker.page.locator(".rh-code").screenshot(), np.uint8), cv2.IMREAD_GRAYSCALE)
        link = cv2.QRCodeDetectorAruco().detectAndDecode(code)[0]
        assert link == maker.page.locator(".rh-address").inner_text() and link.startswith("http://127.0.0.1:")
        phone = Maker.at(browser, link, PHONE)
        phone.page.evaluate(CUT_OFF_ONCE)
        phone.add({"Mia.png": picture()}).page.get_by_text("1 picture was added").wait_for()
        until(lambda: maker.names[0] == "Mia")

        # The code is still shown above, and the photo must come into sight all the same.
        photo = maker.press("edit").page.locator(".rh-cropper").bounding_box()
        assert -1 <= photo["y"] < PHONE["height"] - photo["height"]
        maker.page.locator("[data-grip=rb]").hover()
        maker.page.mouse.down()
        maker.page.mouse.move(photo["x"] + photo["width"] * 0.4, photo["y"] + photo["height"] * 0.4, steps=3)
        maker.page.mouse.up()
        maker.settle().page.locator("[data-grip=ltrb]").press("ArrowRight")
        for each in (maker.settle(), phone):
            assert each.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

        maker.press("hide-code").press("save")
        drawing = first_drawing(maker.press("print-make").download("Cards")[1])
        phone.page.get_by_text("works only while its code is shown").wait_for()
    spec = tomllib.loads((tmp_path / "saved" / "notebooks" / "our-game.toml").read_text(encoding="utf-8"))
    assert spec["robbers"]["mia"]["crop"] == pytest.approx([2, 0, 42, 40], abs=1)
    assert [drawing.getpixel((drawing.width - 3, drawing.height - 3))] == near(BLUE)
    assert not (maker.errors or phone.errors) and (tmp_path / "errors.txt").read_text() == ""


def test_in_jupyterlab_it_outlives_a_reload_and_says_when_its_kernel_has_gone(browser, tmp_path, photo):
    maker = Maker(page := new_page(browser, LAPTOP))
    page.set_default_timeout(2 * PATIENCE)
    with running_tutor(tmp_path, "--lang", "de") as server:
        page.goto(server.url.replace("robin-hound-de", "workshop-de"))
        page.get_by_role("button", name="Werkstatt öffnen").click()
        maker.settle().add(photo)
        with page.expect_response(lambda response: response.request.method == "PUT" and "/contents/" in response.url):
            page.locator('[data-command="docmanager:save"]').first.click()
        assert maker.reload().rename(0, "Mia B.").names[0] == "Mia B."

        page.locator('[data-command="notebook:restart-kernel"]').first.click()
        with page.expect_response(lambda response: "/restart" in response.url):
            page.locator(".jp-Dialog .jp-mod-accept").click()
        page.locator("[data-act^=turn]").click()
        assert page.get_by_text("Robin antwortet nicht").bounding_box()["y"] >= 0
        page.get_by_role("menuitem", name="Ausführen").click()
        page.locator(".lm-Menu-itemLabel").get_by_text("Alle Zellen ausführen", exact=True).click()
        page.get_by_text("Robin antwortet nicht").wait_for(state="hidden")
        assert maker.settle().add({"Tim.png": picture(GREEN)}).names[:2] == ["Mia B.", "Tim"]
        assert_prints_the_photo(maker, "Mia")
    assert "Mia" not in (tmp_path / "saved" / "notebooks" / "workshop-de.ipynb").read_text(encoding="utf-8")
