"""Children's names in many alphabets, read back from the PDF."""

import io
import json
import unicodedata

import numpy as np
import pikepdf
import pypdfium2
import pytest

from robin_hound.engine import RobinHoundError
from robin_hound.generator.layout.page import Page
from robin_hound.generator.layout.text import Style, set_label, set_text, unsettable
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.templates import load_spec
from robin_hound.templates.graphics.font_cutting import typeface
from robin_hound.templates.graphics.fonts import MAIN_FAMILY, SECOND_FAMILY, needs_second_family
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Label
from robin_hound.templates.wording.messages import Span
from support.readback import printed

PER_MM = 8
PLATE = Box(5, 5, 35, 8.4)
LARGE = Box(0, 0, 45, 30)


def pdf_of(text, lang="en", box=PLATE, size=17):
    return pdf_bytes([Page(45, 30, (Label(text, box, size),))], "test", lang, "color")


def text_in(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()


def ink_in(pdf):
    return np.asarray(pypdfium2.PdfDocument(pdf)[0].render(PER_MM * 25.4 / 72).to_pil().convert("L")) < 160


def families_in(pdf):
    """Those that draw a letter. Nunito is always embedded."""
    with pikepdf.open(io.BytesIO(pdf)) as document:
        page, used, font = document.pages[0], set(), None
        for operands, operator in pikepdf.parse_content_stream(page, "Tf TJ"):
            if str(operator) == "Tf":
                font = str(page.Resources.Font[operands[0]].BaseFont).partition("+")[2].partition("-")[0]
            elif any(isinstance(each, pikepdf.String) and bytes(each).strip() for each in operands[0]):
                used.add(font)
        return used


def bands(ink):
    """From the top, each stretch of rows that have ink, as its height and the middle of its ink across, in mm."""
    edges = np.flatnonzero(np.diff(ink.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    columns = [np.flatnonzero(ink[top:bottom].any(axis=0)) for top, bottom in edges]
    return [((b - a) / PER_MM, (c[0] + c[-1]) / 2 / PER_MM) for (a, b), c in zip(edges, columns, strict=True)]


def spec_file(folder, **names):
    file = folder / "spec.toml"
    lines = (f"robbers.{robber}.name = {json.dumps(name, ensure_ascii=False)}\n" for robber, name in names.items())
    file.write_text("".join(lines), encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("name", "family"),
    [
        *((name, "NotoSans") for name in ("Νίκος", "Αλεπού", "Ἀλώπηξ ᾆ", "Kofi Ɔkraman", "Ọ̀ṣọ́ Ẹ̀bùn", "Мари́я")),
        *((name, "Nunito") for name in ("Nguyễn", "Ёжик Їжак", "Өмүр Қәсім", "Ђорђе")),
        ("𠮷田のきつね", "NotoSansJP"),
        ("𠮷田", "NotoSansJP"),
        ("李 민준", "NotoSansKR"),
    ],
)
def test_a_name_is_set_in_one_font_and_reads_back_as_typed(name, family):
    pdf = pdf_of(name)
    assert text_in(pdf) == name
    assert families_in(pdf) == {family}


def test_in_a_sentence_only_the_name_changes_its_font():
    runs = set_text([Span("Give the card “Kofi Ɔkraman” to Νίκος.")], 180, Style(12), "en").runs
    assert [run.text for run in runs if run.font.family == SECOND_FAMILY] == ["Kofi Ɔkraman", "Νίκος"]


@pytest.mark.parametrize(
    ("letter", "above", "below"),
    [("Ọ̀", 1, 1), ("ẹ́", 1, 1), ("ị́", 1, 1), ("я́", 1, 0), ("Ɔ̃", 1, 0), ("ɛ̃́", 2, 0), ("ǭ̈", 2, 0), ("ṃ̱", 0, 2)],
)
def test_marks_stand_clear_of_their_letter_and_over_its_middle(letter, above, below):
    parts = bands(ink_in(pdf_of(letter, box=LARGE, size=50)))
    assert len(parts) == above + 1 + below
    assert max(parts) == parts[above]
    assert [middle for _, middle in parts] == pytest.approx([parts[above][1]] * len(parts), abs=2)


def test_stacked_marks_touch_neither_the_next_line_nor_the_edge_of_their_box():
    assert len(bands(ink_in(pdf_of("Ọ̀\nƆ̃́", box=LARGE, size=30)))) == 6
    rows = np.flatnonzero(ink_in(pdf_of("Ɔ" + "\u0303" * 6)).any(axis=1)) / PER_MM
    assert PLATE.y - 0.2 <= rows[0] and rows[-1] <= PLATE.bottom


def test_noto_sans_gives_serbian_its_own_form_of_a_letter():
    name = "Љу̏бица"
    assert (ink_in(pdf_of(name, "sr")) != ink_in(pdf_of(name, "ru"))).any()
    assert text_in(pdf_of(name, "sr")) == name


@pytest.mark.parametrize(
    ("lang", "family"), [("zh", "SC"), ("zh-tw", "TC"), ("zh-hant", "TC"), ("zh-hans-hk", "SC"), ("ja", "JP")]
)
def test_each_region_gets_its_own_forms_of_chinese_characters(lang, family):
    assert families_in(pdf_of("狐狸，骨頭。過", lang)) == {f"NotoSans{family}"}


def test_an_apostrophe_in_a_name_is_not_full_width_in_chinese():
    assert families_in(pdf_of("O’Brien", "zh")) == {"Nunito"}


def test_a_font_with_hundreds_of_letters_reads_back():
    text = "".join(map(chr, range(0x4E00, 0x4F40))) + "𠮷"
    assert "".join(text_in(pdf_of(text, "ja", LARGE)).split()) == text


def test_every_latin_greek_and_cyrillic_letter_of_noto_sans_is_set_in_a_font_that_has_it():
    every = [chr(code) for code in typeface(SECOND_FAMILY).unicodes]
    letters = [each for each in every if unicodedata.name(each, "").startswith(("LATIN", "GREEK", "CYRILLIC"))]
    assert len(letters) > 1900
    assert list(unsettable(" ".join(letters), "en")) == []
    in_main = set(map(chr, typeface(MAIN_FAMILY).unicodes))
    in_words = [letter for letter in letters if letter.isalpha() and unicodedata.normalize("NFKC", letter) == letter]
    assert [letter for letter in in_words if needs_second_family(letter) == (letter in in_main)] == []


@pytest.mark.parametrize(
    "mark", "\u00ad\u034f\u200b\u200c\u200d\u200e\u200f\u202a\u2060\u2069\u3164\ufe0f\ufeff\U000e0100", ids=ascii
)
def test_an_invisible_mark_changes_nothing_and_alone_is_no_name(mark, tmp_path):
    assert pdf_of(f"{mark}Mi{mark}a☀{mark}") == pdf_of("Mia☀")
    assert load_spec(spec_file(tmp_path, fox=f"{mark} Mia {mark}")).robbers["fox"].names == {"": "Mia"}
    with pytest.raises(RobinHoundError, match=r"robbers.fox.name: Give some text in quotes, not “\\"):
        load_spec(spec_file(tmp_path, fox=f"{mark} {mark}"))


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("நிலா", "U+0BA8 TAMIL LETTER NA"),
        ("Արամ", "U+0531 ARMENIAN CAPITAL LETTER AYB"),
        ("J\ufffdrg", "U+FFFD REPLACEMENT CHARACTER"),
        ("\u0301a", "U+0301 COMBINING ACUTE ACCENT"),
        ("1\ufe0f\u20e3", "U+20E3 COMBINING ENCLOSING KEYCAP"),
    ],
)
def test_what_we_cannot_set_is_refused_by_name(name, code):
    assert next(unsettable(name, "en")).values["code"] == code
    with pytest.raises(RobinHoundError, match=code[2:]):
        set_label(Label(name, PLATE, 17), "en")


def test_japanese_and_korean_names_break_where_their_readers_expect():
    for width in range(24, 46, 3):
        japanese, korean = "もりのいたずらキツネのフォックスショー", "숲속의 용감한 여우 도둑 대장님과 친구들입니다"
        lines = text_in(pdf_of(japanese, "ja", PLATE._replace(x=0, width=width))).splitlines()
        assert len(lines) > 1 and not [line for line in lines if line[0] in "ォッョー"]
        lines = text_in(pdf_of(korean, "en", PLATE._replace(x=0, width=width))).splitlines()
        assert len(lines) > 1 and " ".join(lines) == korean


def test_the_cards_and_the_rulebook_have_the_names_of_a_spec(tmp_path):
    spec = spec_file(tmp_path, fox="\u200eKọ̀lọ̀kọ̀lọ̀", owl="Αλεπού ☀\ufe0f")
    files = printed(tmp_path, spec=spec, lang="en", parts=["cards", "rules"])
    for text in (files["cards"].text(), files["rules"].text()):
        assert "Kọ̀lọ̀kọ̀lọ̀" in text and "Αλεπού ☀" in text and not {"\u200e", "\ufe0f"} & set(text)
