import base64
import io
import re

import pytest
import uharfbuzz
from fontTools.ttLib import TTFont

from robin_hound.pages.desk.fields import text_field
from robin_hound.pages.gallery import Gallery
from robin_hound.pages.lettering import ems, if_it_fits
from robin_hound.pages.markup import tag
from robin_hound.pages.typefaces import MAIN_FONT, SECOND_FONT, font_data, fonts_for_names, sent_fonts
from robin_hound.templates import load_spec
from robin_hound.templates.graphics.fonts import SCRIPT_BLOCKS, script_families
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.experiments import chart
from robin_hound.tutor.progress.class_list import nickname
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.session import Materials, Session
from robin_hound.web.files import SiteFiles
from robin_hound.web.tutor_pages import add_tutor_pages, one_file_name
from support.tutor_screens import Visitor

SECOND = '<rh-text class="rh-second-font">{}</rh-text>'


def test_a_whole_name_takes_the_second_font_and_the_words_round_it_do_not():
    assert SECOND.format("Kofi Ɔkraman") in if_it_fits("Kofi Ɔkraman", "ribbon")
    assert (
        tag("p", "Give “Ẹ̀bùn <b>” to Zoë")
        == f"<p><rh-text>Give “{SECOND.format('Ẹ̀bùn &lt;b&gt;')}” to Zoë</rh-text></p>"
    )
    assert tag("p", "Nguyễn, Ёжик, 李明") == "<p>Nguyễn, Ёжик, 李明</p>"
    assert tag("title", "Νίκος <") == "<title>Νίκος &lt;</title>"


def test_the_browser_is_told_which_names_are_japanese_or_korean():
    markup = tag("p", "“𠮷田のきつね”, 민준")
    assert '<rh-text lang="ja">𠮷田のきつね</rh-text>' in markup and '<rh-text lang="ko">민준</rh-text>' in markup


def test_a_pasted_nickname_keeps_its_marks_and_loses_the_invisible_ones():
    child = Visitor(Session(Materials(load_spec(), built_in_messages("en")), Progress(None)))
    child.tap("new", "picture:fox", "picture:cup", "picture:paw", "enrol:\u200eO\u0323\u0300la\u00a0Ade\ufe0f \u3164")
    assert child.session.learner.nickname == "Ọ̀la Ade"


def test_marks_add_to_a_names_height_but_not_to_its_width():
    assert ["rh-tall" in if_it_fits(name, "ribbon") for name in ("Ọ̀ṣọ́", "Ẫn", "Änne")] == [True, True, False]
    assert ems("Ɔ̃́k\u200bra") == ems("Ɔkra")


def test_the_second_font_is_small_and_can_place_a_mark():
    font = base64.b64decode(Gallery().contents([SECOND_FONT], 1)[SECOND_FONT].partition(",")[2])
    buffer = uharfbuzz.Buffer()
    buffer.add_str("Ɔ̃λ")
    buffer.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face(font)), buffer)
    assert len(font) < 400_000
    assert all(glyph.codepoint for glyph in buffer.glyph_infos) and buffer.glyph_positions[1].y_offset > 100


def test_a_chart_takes_the_font_that_paper_would():
    def family(text, lang):
        return TTFont(io.BytesIO(chart._font_for(text, lang)))["name"].getBestFamilyName().removesuffix(" Thin")

    assert family("Ọ̀ṣọ́ 5", "yo") == family("Νίκες 5", "el") == "Noto Sans"
    assert family("骨頭 5", "zh-tw") == "Noto Sans TC"


def test_a_right_to_left_name_is_isolated_from_its_neighbours():
    name = '<rh-text dir="rtl">{}</rh-text>'.format
    inside = f"{name('عبد الله')}, {name('שרה')} 3 &lt;b&gt;"
    assert tag("p", "عبد الله, שרה 3 <b>") == f'<p><rh-text class="rh-two-ways">{inside}</rh-text></p>'
    assert name("ليلى م. 2") in if_it_fits("ليلى م. 2", "ribbon")
    assert tag("option", "ليلى: 3") == "<option>\u2067ليلى\u2069: 3</option>"


def test_a_persian_nickname_keeps_its_joiner():
    assert nickname("\u200f علی\u200cرضا\u200c \x07") == "علی\u200cرضا" and nickname("A\u200cli") == "Ali"


def test_a_page_asks_only_for_the_fonts_of_the_scripts_that_it_shows():
    def asked_for(markup):
        return [name for name, font in sent_fonts().items() if re.search(font["needed_for"], markup)]

    assert asked_for(tag("p", "Zoë 李明")) == [MAIN_FONT]
    assert asked_for(text_field("name", "น้ำ שרה", "Name")) == [MAIN_FONT, "NotoSansThai", "NotoSansHebrew"]
    assert max(len(font_data(family)) for family in SCRIPT_BLOCKS) < 250_000


def test_a_report_holds_just_the_letters_of_its_names_and_they_still_join():
    assert fonts_for_names(["Zoë", "李明"]) == ""
    [font] = map(base64.b64decode, re.findall(r'base64,(.*?)"', fonts_for_names(["Zoë", "ببب"])))
    buffer = uharfbuzz.Buffer()
    buffer.add_str("ببب")
    buffer.guess_segment_properties()
    uharfbuzz.shape(uharfbuzz.Font(uharfbuzz.Face(font)), buffer)
    shapes = {glyph.codepoint for glyph in buffer.glyph_infos}
    assert len(font) < 10_000 and len(shapes) >= 3 and 0 not in shapes


@pytest.mark.parametrize("name", ["Mia", "प्रिया"])
def test_the_one_file_holds_a_scripts_font_and_licence_only_for_an_edition_with_such_a_name(name, tmp_path):
    (tmp_path / "spec.toml").write_text(f'game.dogs = ["{name}"]', encoding="utf-8")
    scripts, site = script_families("".join(load_spec(tmp_path / "spec.toml").own_words)), SiteFiles()
    add_tutor_pages(site, built_in_messages("en"), {}, {}, scripts)
    page = site[one_file_name("en")].decode()
    assert (page.count("data:font/"), "The font NotoSansDevanagari" in page) == (
        (2, False) if name == "Mia" else (3, True)
    )
