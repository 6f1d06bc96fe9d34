import random
import unicodedata
from itertools import accumulate

import pytest
from uniseg.derived import default_ignorable_code_point
from uniseg.linebreak import LineBreak, line_break, line_break_boundaries

from robin_hound.templates.graphics.font_cutting import typeface
from robin_hound.templates.graphics.fonts import FAMILIES
from robin_hound.templates.terminal.command_line import QUESTIONS, CommandLine
from robin_hound.templates.wording import break_rules
from robin_hound.templates.wording.letters import letters_of, tidied, visible
from robin_hound.templates.wording.line_breaks import Paragraph, wrapped
from robin_hound.templates.wording.messages import built_in_messages

HANGUL = ("H2", "H3", "JL", "JV", "JT")
SAMPLES = [*'aб1 1 a    \n一ッー한。（）()[!,./-‐–—…%$+´"“”„«»\u00a0\u00ad\u200b\u2060', "ọ̀"]


def with_korean_by_words(letter):
    return LineBreak.AL if line_break(letter).value in HANGUL else line_break(letter)


def words(text):
    """With room for one word at a time."""
    letters = letters_of(text)
    paragraph = Paragraph(letters, [1] * len(letters))
    return ["".join(letters[index] for index in line) for line in paragraph.lines(paragraph.longest_word)]


def test_every_letter_of_our_fonts_has_unicodes_class():
    resolved = {"AI": "AL", "XX": "AL", "CJ": "NS", "EB": "ID", "HL": "AL", "SA": "AL"}
    letters = {chr(code) for family in FAMILIES for code in typeface(family).unicodes}
    refused = {"\ufffc", "〵"}
    wrong = {
        letter: (ours, theirs)
        for letter in letters - refused
        if unicodedata.category(letter)[0] not in "MC"
        and (ours := break_rules._traits_of(letter).name)
        != resolved.get(theirs := with_korean_by_words(letter).value, theirs)
    }
    assert wrong == {}


def test_lines_may_break_where_uniseg_says():
    dice = random.Random(14)
    for _ in range(1200):
        letters = dice.choices(SAMPLES, k=7)
        starts = [0, *accumulate(map(len, letters))]
        ours = [starts[place] for place in break_rules.break_places(letters)]
        assert [*ours, starts[-1]] == list(line_break_boundaries("".join(letters), property=with_korean_by_words)), (
            letters
        )


def test_the_invisible_marks_are_those_that_unicode_says_to_ignore():
    planes = "".join(map(chr, (*range(0x3200), *range(0xFE00, 0x10000), *range(0x1BC00, 0x1D200), 0xE0001, 0xE0100)))
    assert set(planes) - set(visible(planes)) == set(filter(default_ignorable_code_point, planes))


@pytest.mark.parametrize(
    "expected",
    [
        ["フォッ", "クー", "ショッ"],
        ["숲속의", "용감한", "여우"],
        ["Anna-", "Maria"],
        ["--offset-x", "rh-print"],
        ["mit", "160 g/m²"],
        ["for", "12–15"],
        ["一", "二——"],
    ],
    ids="|".join,
)
def test_what_belongs_together_stays_on_one_line(expected):
    is_spaced = not (unicodedata.name(expected[0][0]).startswith(("KATAKANA", "CJK")) or expected[0].endswith("-"))
    assert words((" " if is_spaced else "").join(expected)) == expected


def test_invisible_marks_guide_the_breaks_and_take_no_room():
    assert wrapped("Wald\u200bmeister", 8) == ["Wald", "meister"]
    assert wrapped("Wald\u200bmei\u200ester\u00ad", 11) == ["Waldmeister"]
    assert wrapped("Wald\u00admeister", 8) == ["Wald-", "meister"]
    assert wrapped("一二三\u2060四", 6) == ["一二", "三四"]


def test_a_word_that_must_be_cut_keeps_its_marks_on_their_letters():
    assert wrapped("Kọ̀lọ̀kọ̀lọ̀", 3) == ["Kọ̀l", "ọ̀kọ̀", "lọ̀"]


def test_joiners_stay_only_where_a_browser_needs_them():
    assert tidied("\u200b Mi\u200da\ufe0f\u2060 ") == "Mia"
    assert tidied("\u200eශ්\u200dරී") == "ශ්\u200dරී"


def test_chinese_help_fits_the_terminal(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "48")
    command = CommandLine({"--sides": "SIDES", "--format": "FORMAT", **QUESTIONS}, ["--help"])
    command.answer(command.parse(), built_in_messages("zh"), "cli", "help")
    lines = capsys.readouterr().out.splitlines()[1:]
    assert 40 < max(sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line) for line in lines) <= 48


def test_the_terminal_breaks_nothing_that_may_have_to_be_typed():
    assert wrapped("Use print-shop or folder/file", 12) == ["Use", "print-shop", "or", "folder/file"]
