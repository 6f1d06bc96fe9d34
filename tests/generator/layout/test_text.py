import unicodedata
from itertools import groupby

import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robin_hound.engine import RobinHoundError
from robin_hound.generator.layout.page import Page
from robin_hound.generator.layout.text import Style, set_label, set_text, unsettable
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Label
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import Span, built_in_messages
from support.readback import ink_box

FOUR_LETTERS = 18  # mm, for Chinese at 12 pt


def lines(text, width, lang="en"):
    runs = set_text([Span(text)], width, Style(12), lang).runs
    return ["".join(run.text for run in line) for _, line in groupby(runs, key=lambda run: run.baseline)]


def rendered(label):
    page = pypdfium2.PdfDocument(pdf_bytes([Page(100, 50, (label,))], "test", "en", "color"))[0]
    return page.render(5 * 25.4 / 72).to_pil(), page.get_textpage().get_text_range()


@given(st.floats(25, 180))
def test_chinese_lines_never_start_with_a_closing_mark_or_end_with_an_opening_one(width):
    story = built_in_messages("zh").text("rules.story")
    broken = lines(story, width, "zh")
    assert "".join(broken) == story
    assert not [line for line in broken if unicodedata.category(line[0]) in ("Pe", "Pf", "Po")]
    assert not [line for line in broken if unicodedata.category(line[-1]) in ("Ps", "Pi")]


@pytest.mark.parametrize("mark", "，。、；：？！）》」』】”’")
def test_a_closing_mark_takes_the_letter_before_it_to_the_next_line(mark):
    assert lines("一二三四五六", FOUR_LETTERS, "zh") == ["一二三四", "五六"]
    assert lines(f"一二三四{mark}五", FOUR_LETTERS, "zh") == ["一二三", f"四{mark}五"]


@pytest.mark.parametrize("mark", "（《「『【“‘")
def test_an_opening_mark_goes_with_the_letter_after_it(mark):
    assert lines(f"一二三{mark}四五", FOUR_LETTERS, "zh") == ["一二三", f"{mark}四五"]


@given(st.floats(35, 180))
def test_german_words_stay_whole(width):
    story = built_in_messages("de").text("rules.story")
    assert " ".join(lines(story, width, "de")) == story
    assert set_text([Span(story)], width, Style(12), "de").width <= width


def test_a_soft_hyphen_shows_only_where_the_line_breaks():
    assert lines("Räuber\u00adbande", 60) == ["Räuberbande"]
    assert lines("Räuber\u00adbande", 18) == ["Räuber-", "bande"]


def test_a_long_word_shrinks_before_it_is_broken():
    text = set_label(Label("Donaudampfschifffahrtskapitän", Box(0, 0, 45, 8), 17), "de")
    assert [run.text for run in text.runs] == ["Donaudampfschifffahrtskapitän"]


@pytest.mark.parametrize("name", ["R&D <Max>", "<img src='x'/>", "Łucja", "李明", "W" * 40, "(a\\b) *c*"])
def test_any_name_is_printed_as_typed_inside_its_box(name):
    image, text = rendered(Label(name, Box(20, 20, 45, 8), 17))
    left, top, right, bottom = ink_box(image, 5)
    assert "".join(text.split()) == name.replace(" ", "")
    assert left >= 19.7 and top >= 19.7 and right <= 65.3 and bottom <= 28.3


@pytest.mark.parametrize("word", ["Räuber", "强盗"])
def test_bold_is_heavier_than_regular(word):
    regular, bold = (
        255 - np.asarray(rendered(Label(word, Box(0, 0, 100, 50), 40, bold))[0]).mean() for bold in (False, True)
    )
    assert bold > 1.3 * regular > 0


def test_a_missing_glyph_is_an_error_that_names_it():
    with pytest.raises(RobinHoundError, match="U\\+1F98A FOX FACE"):
        lines("Fox 🦊", 50)


@pytest.mark.parametrize("lang", built_in_codes())
def test_our_fonts_have_every_letter_of_our_languages(lang):
    assert list(unsettable("".join(map(str, built_in_messages(lang).texts.values())).replace("\\", ""), lang)) == []
