"""Scripts that join, reorder or run from the right: where their glyphs go, and what is copied out of the PDF."""

import base64
import io
import random
import shutil
import subprocess
import sys
import unicodedata

import cv2
import numpy as np
import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from robin_hound.generator.layout.page import Group, Page
from robin_hound.generator.layout.text import Style, set_text, unsettable
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.pages.markup import tag
from robin_hound.templates.graphics.fonts import MAIN_FAMILY, SCRIPT_BLOCKS, font_file
from robin_hound.templates.graphics.geometry import MM_PER_POINT
from robin_hound.templates.wording.letters import is_right_to_left, letters_of, visible
from robin_hound.templates.wording.messages import Span
from support.tutor_browser import new_page

NAMES = ["ليلى", "علاء", "عبد الله", "علی\u200cرضا", "پگاه", "שרה", "בן ציון", "प्रिया", "लक्ष्मी कृष्ण", "น้ำฝน", "เกียรติศักดิ์"]
WITH_VOWELS = ["مُحَمَّد", "שָׂרָה"]
SENTENCE = "Jetzt hat {0} 3 Karten (nicht „{0}“)."
ARABIC = "يلعب 4 أطفال لعبة Robin في 20 دقيقة ومن يجمع 10 أكياس من الذهب يفوز"
PERSIAN = "بچه\u200cها کارت\u200cها را می\u200cکشند و ۱۰ کیسه طلا جمع می\u200cکنند"
LATIN = "Auflage, Pfiff, office: AVATAR f) „Tafel“ 1, 7"
COPIED = [*((name, "de") for name in NAMES), *((SENTENCE.format(name), "de") for name in NAMES)]
COPIED += [(ARABIC, "ar"), (PERSIAN, "fa"), (LATIN, "de"), *((name, "de") for name in WITH_VOWELS)]


def set_in(words, lang="de", width=400, size=12, **style):
    return set_text([Span(words)], width, Style(size, **style), lang)


def from_the_left(words, lang="de"):
    runs = sorted(set_in(words, lang).runs, key=lambda run: run.x)
    return [run.text.strip() for run in runs if run.text.strip()]


def glyphs(text):
    return [glyph.number for run in text.runs for cluster in run.shaped.clusters for glyph in cluster.glyphs]


def pdf_with(texts):
    return pdf_bytes([Page(text.width + 20, 30, (Group((text,), 10, 5),)) for text in texts], "", "de", "outline")


@pytest.fixture(scope="module")
def pdf():
    return pdf_with([set_in(words, lang) for words, lang in COPIED])


def plain(copied):
    """Readers add marks of direction, and may give a letter's vowel marks in another order that means the same."""
    return [unicodedata.normalize("NFC", visible(each, but="\u200c")).strip() for each in copied]


def test_pdfium_copies_every_text_as_it_was_typed(pdf):
    copied = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    assert plain(copied) == plain(words for words, _ in COPIED)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
def test_poppler_copies_every_text_as_it_was_typed(pdf):
    copied = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()
    assert plain(copied.split("\f")[:-1]) == plain(words for words, _ in COPIED)


def test_every_font_is_embedded_small_and_sound_and_the_bytes_come_again(pdf):
    with pikepdf.open(io.BytesIO(pdf)) as document:
        files = [font.FontDescriptor.FontFile2.read_bytes() for font in document.pages[0].Resources.Font.values()]
    assert len(files) == 1 + len(SCRIPT_BLOCKS) and max(map(len, files)) < 15_000
    for font in (TTFont(io.BytesIO(file)) for file in files):
        outlines, limits = font["glyf"], font["maxp"]
        for glyph in (outlines[name] for name in outlines.keys() if outlines[name].isComposite()):  # noqa: SIM118
            points, _, depth = glyph.getCompositeMaxpValues(outlines)
            assert points <= limits.maxCompositePoints and depth <= limits.maxComponentDepth
    assert pdf_with([set_in(words, lang) for words, lang in COPIED]) == pdf


@pytest.mark.parametrize(
    ("words", "order"),
    [
        ("Gib ليلى 3 Karten.", ["Gib", "ليلى", "3 Karten."]),
        ("ليلى, שרה: 12", ["ليلى", ",", "שרה", ": 12"]),
        ("Bravo, عبد الله!", ["Bravo,", "الله", "عبد", "!"]),
        ("Die Karte „ليلى 2“.", ["Die Karte „", "2", "ليلى", "“."]),
        ("Gib יוסי כ. 3", ["Gib", ".", "כ", "יוסי", "3"]),
        ("\nصف 2", ["2", "صف"]),
        ("Das ist שרה.", ["Das ist", "שרה", "."]),
    ],
)
def test_a_name_runs_from_the_right_and_leaves_its_neighbours_in_place(words, order):
    assert from_the_left(words) == order


def test_the_language_gives_a_paragraph_its_direction():
    assert from_the_left("Robin 2 يلعب 10.", "ar") == [".", "10", "يلعب", "Robin 2"]
    assert from_the_left("يأخذ \u2068Max\u2069 3 منها", "ar") == ["منها", "3", "Max", "يأخذ"]
    assert from_the_left("Left in English.", "ar") == ["Left in English."]
    codes = ["ar", "fa-AF", "he", "ur", "ku-Arab", "ur-Latn", "ku", "de", "hi", "arn"]
    assert [code for code in codes if is_right_to_left(code)] == codes[:5]


def test_an_arabic_paragraph_breaks_in_the_order_of_reading_into_even_lines():
    text = set_in(ARABIC, "ar", 45, align="right")
    baselines = sorted({run.baseline for run in text.runs})
    lines = [[run for run in text.runs if run.baseline == baseline] for baseline in baselines]
    assert len(lines) > 2 and " ".join("".join(run.text for run in line) for line in lines) == ARABIC
    assert [line[0].x + line[0].shaped.width * 12 * MM_PER_POINT for line in lines] == pytest.approx([45] * len(lines))
    assert np.ptp(np.diff(baselines)) < 0.01


def test_letters_join_unless_a_joiner_forbids_it_and_also_into_bold_type():
    assert glyphs(set_in("علی\u200cرضا")) == glyphs(set_in("علی")) + glyphs(set_in("رضا")) != glyphs(set_in("علیرضا"))
    partly_bold = set_text([Span("ب"), Span("الذهب", bold=True)], 100, Style(12), "ar")
    assert glyphs(partly_bold) == glyphs(set_in("بالذهب", "ar"))


def test_latin_is_kerned_and_has_ligatures_but_turkish_keeps_its_dot():
    assert set_in("AV").width < set_in("A").width + set_in("V").width - 0.1
    assert (len(glyphs(set_in("fil", "de"))), len(glyphs(set_in("fil", "tr")))) == (2, 3)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("tr", "Çocuğunuz İyi ışık, şöyle: “hâlâ”"),
        ("pl", "Zażółć gęślą jaźń – „ŁÓDŹ”"),
        ("ro", "Știință, țară, câine „în” Ță"),
        ("uk", "Ґанок, її м’яч, сімʼя № 5 — «Є»"),
        ("ru", "Съешь ещё этих «булок» — Ёж…"),
    ],
)
def test_a_paragraph_for_home_is_all_in_the_main_font(lang, words):
    assert {run.font.family for run in set_in(words, lang).runs} == {MAIN_FAMILY}


def test_no_line_is_broken_inside_a_syllable():
    assert letters_of("लक्ष्मी") == ["ल", "क्ष्मी"] and letters_of("เกน้ำ") == ["เก", "น้ำ"]
    assert [run.text for run in set_in("लक्ष्मी", width=1).runs] == ["ल", "क्ष्मी"]


def test_any_mixture_that_can_be_set_keeps_all_its_letters_and_its_width():
    dice = random.Random(9)
    pieces = [*"لاب َ\u200c\u200d\u200f\u2067\u2069\u00ad\u200bשׁक्षिเน้ำAVfi1٢ -/.()„“\n李", "ليلى", "प्रिया", "Ta-T"]
    tried = 0
    for _ in range(600):
        words, lang = "".join(dice.choices(pieces, k=dice.randint(0, 14))), dice.choice(["de", "ar", "zh"])
        if not any(unsettable(words, lang)):
            width = dice.uniform(14, 30)
            text, tried = set_in(words, lang, width), tried + 1
            shown = "".join(run.text for run in text.runs)
            assert [*filter(str.isalnum, shown)] == [*filter(str.isalnum, words)] and text.width <= width
    assert tried > 300


def test_latin_text_loads_neither_the_bidirectional_rules_nor_another_font():
    program = """if True:
        import sys
        from robin_hound.generator.layout import shaping, text
        text.set_text([text.Span("„Räuber“ – 2 × 3")], 50, text.Style(12), "de")
        print("bidi" in sys.modules, shaping.typeface.cache_info().currsize)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "1"]


def cropped_ink(image):
    ink = np.asarray(image.convert("L")) < 128
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]


def stray_pixels(one, other):
    """Ink of either picture that is more than two pixels from any of the other's."""
    size = np.maximum(one.shape, other.shape)
    one, other = (np.pad(each, [(0, n) for n in size - each.shape]).astype(np.uint8) for each in (one, other))
    near = np.ones((5, 5), np.uint8)
    return int((one > cv2.dilate(other, near)).sum() + (other > cv2.dilate(one, near)).sum())


def test_paper_looks_as_chromium_draws_the_same_fonts(browser):
    """At 64 pixels to the em, where the smallest dot has about 40."""
    families = {MAIN_FAMILY: 500, **dict.fromkeys(SCRIPT_BLOCKS, 400)}
    faces = "".join(
        f"@font-face {{ font-family: {family}; font-weight: {weight}; "
        f"src: url(data:font/ttf;base64,{base64.b64encode(font_file(family).read_bytes()).decode()}) }}"
        for family, weight in families.items()
    )
    page = new_page(browser, {"width": 2600, "height": 200})
    look = f"font: 500 64px/2 {','.join(families)}; text-rendering: geometricPrecision; white-space: pre"
    page.set_content(f"<style>{faces} body {{ {look} }}</style>")
    page.evaluate("Promise.all([...document.fonts].map((font) => font.load()))")

    def on_screen(words, lang):
        is_turned = is_right_to_left(lang)
        markup = f'<p dir="rtl" lang="{lang}">{words}</p>' if is_turned else tag("p", words)
        page.evaluate("(markup) => { document.body.innerHTML = markup }", markup)
        return cropped_ink(Image.open(io.BytesIO(page.locator("p").screenshot())))

    cases = [(" ".join(NAMES[7:]), "de"), (", ".join(NAMES[:7] + WITH_VOWELS), "de"), (ARABIC, "ar"), (PERSIAN, "fa")]
    cases += [(SENTENCE.format(name), "de") for name in ("ليلى", "יוסי כ.")] + [("Pfiff AVATAR Tafel", "de")]
    pages = pypdfium2.PdfDocument(pdf_with([set_in(words, lang) for words, lang in cases]))
    on_paper = [cropped_ink(each.render(64 / 12).to_pil()) for each in pages]
    strays = [stray_pixels(ink, on_screen(*case)) for ink, case in zip(on_paper, cases, strict=True)]
    assert max(strays) < 10, strays
    # The measure notices one letter with other dots, and a number on the wrong side of a name.
    assert stray_pixels(on_paper[3], on_screen(PERSIAN.replace("ب", "پ"), "fa")) > 30
    assert stray_pixels(on_paper[4], on_screen(cases[4][0].replace("ليلى 3", "3 ليلى"), "de")) > 30
    page.context.close()
