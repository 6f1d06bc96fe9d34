import base64
import io

import uharfbuzz
from fontTools.ttLib import TTFont

from robin_hound.pages.gallery import Gallery
from robin_hound.pages.lettering import ems, if_it_fits
from robin_hound.pages.markup import tag
from robin_hound.pages.typefaces import SECOND_FONT
from robin_hound.templates import load_spec
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.experiments import chart
from robin_hound.tutor.progress.store import Progress
from robin_hound.tutor.screens.session import Materials, Session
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
