"""A teacher's first day with the Windows folder, under Wine: one double click, and then only the browser."""

import io

import pikepdf
import pytest
from PIL import Image, ImageDraw

from robin_hound.templates.wording.messages import built_in_messages
from support.desk import words_in
from support.tutor_browser import Child, free_port, new_page
from support.wine import running_launcher, windows_path
from support.workshop_browser import Maker

pytestmark = pytest.mark.slow
text = built_in_messages("de").text


def photo():
    """A red figure on a sheet that lies on a dark table."""
    draw = ImageDraw.Draw(picture := Image.new("RGB", (1500, 2000), (90, 60, 40)))
    draw.polygon([(200, 200), (1330, 240), (1300, 1800), (170, 1770)], (225, 220, 205))
    draw.ellipse((500, 600, 1000, 1400), (200, 30, 30), (30, 30, 30), 12)
    picture.save(written := io.BytesIO(), "JPEG")
    return written.getvalue()


def middles_of_pictures(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        images = [each for each in document.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
        pictures = [pikepdf.PdfImage(each).as_pil_image().convert("RGB") for each in images]
        return [each.getpixel((each.width // 2, each.height // 2)) for each in pictures]


def print_a_kit(teacher):
    teacher.click(text("printing.needs.game")).click(text("printing.make"))
    name, cards = teacher.download(text("part.cards"))
    assert name == "robin-hound-de-a4-cards.pdf" and "Blatt 7 von 7" in words_in(cards)


def make_an_edition(teacher):
    teacher.click(text("home.own_start"))
    teacher.add({"Jörg.jpg": photo()}).press("save").click(text("printing.make"))
    _, cards = teacher.download(text("part.cards"))
    assert "Jörg" in words_in(cards)
    assert any(red > 180 and green < 70 for red, green, _ in middles_of_pictures(cards))
    teacher.click(text("home.back"))


def teach_a_class(teacher, browser):
    teacher.follow(text("home.class_here")).wait_for_selector(".rh-teachers-page")
    (joining := teacher.follow(text("site.front.start"))).wait_for_selector(".rh-sign-in")
    pupil = Child.in_app(new_page(browser), joining.url)
    pupil.tap("new", "picture:owl", "picture:bag", "picture:cup", "enrol", "go-on", "open:first-card")
    pupil.answer("keep jörg")
    assert pupil.stars == 3
    assert "3★" in teacher.click(text("home.records_open")).words
    teacher.click(text("home.back"))


def open_the_walkthrough(teacher):
    lab = teacher.follow(text("home.notebook.walkthrough"))
    lab.locator("[data-commandlinker-command]").click()
    lab.locator(".rh-stage:has([data-lesson=first-card])").wait_for()
    lab.close()


def test_printing_an_own_edition_a_class_and_a_notebook(browser, tmp_path):
    options = "--no-browser", "--port", str(free_port()), "--data-dir", windows_path(tmp_path / "Klasse 2ä")
    with running_launcher(*options) as started:
        teacher = Maker.at(browser, started.url)
        teacher.page.get_by_text("Deutsch").click()
        teacher.page.get_by_text(text("home.end")).wait_for()
        print_a_kit(teacher)
        make_an_edition(teacher)
        teach_a_class(teacher, browser)
        open_the_walkthrough(teacher)
        teacher.press("end").press("end-surely").page.get_by_text(text("home.ended_about")).wait_for()
        assert started.wait() == 0, started.said
    assert not teacher.errors and not (tmp_path / "Klasse 2ä" / "tutor.log").exists()
