"""Where Unicode lets a line break: UAX 14 of Unicode 16, whose class names and rule numbers these are.

It covers the letters that our fonts have. The tests hold it to uniseg, which alone would double the time for a kit.
Hebrew and Thai count as plain alphabets. So Thai, which would need a dictionary, breaks only at spaces.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

# The letters whose class does not follow from their category and width.
_LISTED = {
    "AL": "―⸚￨￩￪￫￬￭￮🆎🆑🆒🆓🆔🆕🆖🆗🆘🆙🆚",
    "B2": "—⸺⸻",
    "BA": "\t\u00ad|।॥๚๛‧⁖⁘⁙⁚⁛⁝⁞⸎⸏⸐⸑⸒⸓⸔⸕⸙⸪⸫⸬⸭⸰⸱⸳⸴⸼⸽⸾⹁⹃⹄⹅⹆⹇⹈⹉⹊⹌⹎⹏꤮",
    "BB": "\ua8fc´ˈˌ˟\u1ffd",
    "BK": "\n\u2028\u2029",
    "CL": "、。︐︑︒﹐﹒，．｡､",
    "CP": ")]⹖⹘⹚⹜",
    "EX": "\u05c6\u061b\u061d\u061e\u061f\u06d4!?⸮⹓⹔︕︖﹖﹗！？",
    "GL": "\u00a0\u2007\u2011\u202f",
    "HY": "-",
    "ID": "☀☁☂☃☜☝☞☟♨✂〰〿︱︲﹘﹣－",
    "IN": "․‥…⋯︙",
    "IS": "\u060c\u060d,.:;\u037e⁄",
    "NS": "‼‽⁇⁈⁉々〜〵〻〼゛゜ゝゞ゠・ーヽヾ︓︔﹔﹕：；･ｰﾞﾟ"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｬｭｮｯ",
    "NU": "\u066b\u066c",
    "OP": "¡¿⸘",
    "PO": "\u0609\u060a\u060b\u066a\ua838\ufdfc%¢°‰‱′″‴‵‶‷⁗₧₶₻₾⃀℃℉﹪％￠",
    "PR": "+\\±№−∓",
    "QU": "\"'⸀⸁⸆⸇⸈⸋",
    "SP": " ",
    "SY": "/",
    "WJ": "\u2060",
    "ZW": "\u200b",
}
_BY_LETTER = {letter: name for name, letters in _LISTED.items() for letter in letters}
_BY_CATEGORY = {"Ps": "OP", "Pe": "CL", "Pi": "QU", "Pf": "QU", "Sc": "PR", "Zs": "BA", "Pd": "BA"}
# Korean has spaces between its words. For that, the standard advises to treat Hangul as an alphabet.
_HANGUL = (("\u1100", "\u11ff"), ("\ua960", "\ua97f"), ("\uac00", "\ud7ff"))

_UNBROKEN_PAIRS = {
    *(("AL", "NU"), ("NU", "AL")),  # LB23
    *(("PR", "ID"), ("ID", "PO")),  # LB23a
    *(("PR", "AL"), ("PO", "AL"), ("AL", "PR"), ("AL", "PO")),  # LB24
    *(("NU", "NU"), ("NU", "PO"), ("NU", "PR"), ("PO", "NU"), ("PR", "NU"), ("HY", "NU"), ("IS", "NU")),  # LB25
    ("IS", "AL"),  # LB29
}


class _Traits(NamedTuple):
    """All that the rules ask about a letter."""

    name: str
    is_east_asian: bool = False
    is_initial_quote: bool = False
    is_final_quote: bool = False
    is_hyphen: bool = False


_EDGE = _Traits("BK")  # the rules treat both ends of the text as they do the end of a line


def break_places(letters: Sequence[str]) -> Iterator[int]:
    """The index of each letter, given with its marks, that may start a further line."""
    traits = [_EDGE, *map(_traits_of, letters), _EDGE]
    last = 1  # the latest letter that is no space
    for index in range(2, len(traits) - 1):
        if traits[index].name == traits[index - 1].name == "AL":  # LB28, ahead of its turn as it is nearly all text
            last = index
        elif traits[index].name != "SP":
            if _may_break(traits[last - 1], traits[last], last < index - 1, traits[index], traits[index + 1]):
                yield index - 1
            last = index
        elif traits[index - 1].name == "BK":
            yield index - 1
            last = index


@cache
def _traits_of(letter: str) -> _Traits:
    base = letter[0]
    category = unicodedata.category(base)
    is_east_asian = unicodedata.east_asian_width(base) in ("W", "F", "H")
    if listed := _BY_LETTER.get(base) or _BY_CATEGORY.get(category):
        name = listed
    elif is_east_asian and not any(first <= base <= last for first, last in _HANGUL):
        name = "ID"
    else:
        name = "NU" if category == "Nd" else "AL"
    return _Traits(name, is_east_asian, category == "Pi", category == "Pf", base in "-\u2010")


@cache
def _may_break(earlier: _Traits, before: _Traits, is_spaced: bool, after: _Traits, later: _Traits) -> bool:
    """Between `before` and `after`, which may have spaces between them. The first rule that applies decides."""
    left, right = before.name, after.name
    if left == "BK":  # LB4
        return True
    if right in ("BK", "ZW"):  # LB6, LB7
        return False
    if left == "ZW":  # LB8
        return True
    if right in ("WJ", "CL", "CP", "EX", "SY") or left == "OP":  # LB11, LB13, LB14
        return False
    if before.is_initial_quote and earlier.name in ("BK", "OP", "QU", "GL", "SP", "ZW"):  # LB15a
        return False
    if after.is_final_quote and later.name in ("SP", "GL", "WJ", "CL", "QU", "CP", "EX", "IS", "SY", "BK", "ZW"):
        return False  # LB15b
    if right == "IS":  # LB15c, LB15d
        return (is_spaced or left == "SP") and later.name == "NU"
    if (left in ("CL", "CP") and right == "NS") or left == right == "B2":  # LB16, LB17
        return False
    return is_spaced or left == "SP" or not _cling(earlier, before, after, later)  # LB18


def _cling(earlier: _Traits, before: _Traits, after: _Traits, later: _Traits) -> bool:
    """Two letters with no space between them."""
    left, right = before.name, after.name
    may_open_quote = after.is_initial_quote and before.is_east_asian and later.is_east_asian
    has_closed_quote = before.is_final_quote and earlier.is_east_asian and after.is_east_asian
    starts_word = earlier.name in ("BK", "SP", "ZW", "GL")
    return (
        left in ("WJ", "GL", "BB")  # LB11, LB12, LB21
        or (right == "GL" and left not in ("BA", "HY"))  # LB12a
        or (right == "QU" and not may_open_quote)  # LB19, LB19a
        or (left == "QU" and not has_closed_quote)
        or (before.is_hyphen and starts_word and right == "AL")  # LB20a
        or right in ("BA", "HY", "NS", "IN")  # LB21, LB22
        or (left, right) in _UNBROKEN_PAIRS
        or (earlier.name == "NU" and left in ("CL", "CP", "SY", "IS") and right in ("PO", "PR"))  # LB25
        or (earlier.name == "NU" and left == "SY" and right == "NU")
        or (left in ("PO", "PR") and right == "OP" and later.name == "NU")
        or (left in ("AL", "NU") and right == "OP" and not after.is_east_asian)  # LB30
        or (left == "CP" and right in ("AL", "NU"))
    )
