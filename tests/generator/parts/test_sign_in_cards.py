"""Sign-in cards, read back from their PDF."""

import pypdfium2
import pytest
from PIL import ImageChops

from robin_hound.generator.layout.paper import PAPERS, UNPRINTABLE
from robin_hound.generator.parts.sign_in_cards import SignInCard, sign_in_cards
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.templates.graphics.geometry import MM_PER_POINT
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.signs import PICTURES, SECRET_PICTURES
from support.desk import words_in

SIGN, PASSWORD = tuple(PICTURES.values())[:3], tuple(SECRET_PICTURES.values())[:2]
NAMES = ["Anna", "W" * 24, "王小明", "محمد", "*<b>{name}*", "", "Маша", "Nguyễn", "Zoë", "நிலா"]


def printed(cards, lang="en", paper="a4", class_name="2b"):
    document = sign_in_cards(cards, class_name, PAPERS[paper], built_in_messages(lang))
    return document, pdf_bytes(document.pages, "", lang, "outline")


def first_page(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].render(2 * MM_PER_POINT).to_pil().convert("RGB")  # two pixels to the millimetre


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a4"), ("zh", "a4")])
def test_every_child_gets_a_card_in_black_that_a_printer_reaches(lang, paper):
    document, pdf = printed([SignInCard(name, SIGN, PASSWORD) for name in NAMES], lang, paper, class_name="صف")
    words = words_in(pdf)
    assert len(document.pages) == 2 and words.count(built_in_messages(lang).text("class_list.card.find")) == len(NAMES)
    assert all(name in words for name in NAMES if name != "நிலா")
    assert [notice.values for notice in document.notices] == [{"name": "நிலா"}]
    page = first_page(pdf)
    assert page.convert("HSV").getchannel("S").getbbox() is None
    left, top, right, bottom = ImageChops.invert(page).getbbox()
    assert min(left, top, page.width - right, page.height - bottom) >= int(2 * UNPRINTABLE)


def test_the_sign_stands_above_the_secret_pictures():
    def page(sign, password):
        return first_page(printed([SignInCard("Anna", sign, password)])[1])

    usual = page(SIGN, PASSWORD)
    _, _, _, foot_of_sign = ImageChops.difference(usual, page(SIGN[::-1], PASSWORD)).getbbox()
    _, top_of_password, _, _ = ImageChops.difference(usual, page(SIGN, PASSWORD[::-1])).getbbox()
    assert foot_of_sign < top_of_password
