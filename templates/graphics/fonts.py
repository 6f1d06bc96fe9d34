"""Where our fonts are, and which of them suits a text. Paper, screen and charts all ask here."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..wording.letters import evident_language

MAIN_FAMILY = "Nunito"
SECOND_FAMILY = "NotoSans"  # has all of Latin, Greek and Cyrillic
_SIMPLIFIED, _TRADITIONAL, _JAPANESE, _KOREAN = "NotoSansSC", "NotoSansTC", "NotoSansJP", "NotoSansKR"
JOINING_FAMILY = "NotoSansArabic"
_HEBREW, _DEVANAGARI, _THAI = "NotoSansHebrew", "NotoSansDevanagari", "NotoSansThai"

# The package, and the file in it.
_FILES = {
    MAIN_FAMILY: ("fontpkg_nunito", "files/Nunito[wght].ttf"),
    SECOND_FAMILY: ("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf"),
    _SIMPLIFIED: ("justmytype_intl_cjk", "fonts/ofl/notosanssc/NotoSansSC[wght].ttf"),
    _JAPANESE: ("justmytype_intl_cjk", "fonts/ofl/notosansjp/NotoSansJP[wght].ttf"),
    _TRADITIONAL: ("justmytype_intl_cjk", "fonts/ofl/notosanstc/NotoSansTC[wght].ttf"),
    _KOREAN: ("justmytype_intl_cjk", "fonts/ofl/notosanskr/NotoSansKR[wght].ttf"),
    JOINING_FAMILY: ("justmytype_intl_rtl", "fonts/ofl/notosansarabic/NotoSansArabic[wdth,wght].ttf"),
    _HEBREW: ("justmytype_intl_rtl", "fonts/ofl/notosanshebrew/NotoSansHebrew[wdth,wght].ttf"),
    _DEVANAGARI: ("fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"),
    _THAI: ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
}
FAMILIES = tuple(_FILES)

# The scripts that have a font of their own, each with the first and last codes of its blocks.
SCRIPT_BLOCKS = {
    JOINING_FAMILY: ((0x600, 0x6FF), (0x750, 0x77F), (0x870, 0x8FF), (0xFB50, 0xFDFF), (0xFE70, 0xFEFC)),
    _HEBREW: ((0x590, 0x5FF), (0xFB1D, 0xFB4F)),
    _DEVANAGARI: ((0x900, 0x97F), (0xA8E0, 0xA8FF)),
    _THAI: ((0xE00, 0xE7F),),
}

# Written out, because the tutor in a browser cannot look into a font.
_ALPHABETS = (
    "\u0100-\u052f\u1ab0-\u1aff\u1c80-\u1c8f\u1d00-\u1fff\u2183\u2184\u2c60-\u2c7f\u2de0-\u2dff"
    "\ua640-\ua69f\ua700-\ua7ff\uab30-\uab6f\ufe20-\ufe2f\U00010780-\U000107bf\U0001df00-\U0001dfff"
)
# Without its combining marks, which it cannot place on many letters, such as я and ị.
_IN_MAIN_FAMILY = (
    "Ā-ĲĴ-žƁƊƏƒƠơƯưƳƴǄ-ǎǔǥ-ǧǩ-ǫǯǺ-țȟȦ-ȨȪ-ȭȰ-ȳȷɓɗəʒʹ-ʼʾʿˆ-ˌ˘-˝ΔΣΩμπЀ-џѢѣѪѫѲ-ѵҊ-ҥҨ-ӿԐ-ԓԚ-ԝԤ-ԩԮԯ"
    "ḈḉḌ-ḏḔ-ḗḜḝḠḡḤḥḪḫḮḯḶḷḺḻṂ-ṉṌ-ṓṚṛṞ-ṩṬ-ṯṸ-ṻẀ-ẅẎẏẒẓẗẞẠ-ỹ"
)
_BEYOND_MAIN_FAMILY = re.compile(f"[{_ALPHABETS}](?<![{_IN_MAIN_FAMILY}])")


def font_file(family: str) -> Path:
    package, file = _FILES[family]
    found = find_spec(package)
    assert found and found.origin
    return Path(found.origin).parent / file


def font_licence(family: str) -> str:
    file = font_file(family)
    found = next(each for each in (file.with_name("OFL.txt"), file.parents[1] / "LICENSE") if each.is_file())
    return found.read_text(encoding="utf-8")


def needs_second_family(text: str) -> bool:
    return not text.isascii() and bool(_BEYOND_MAIN_FAMILY.search(text))


def alphabetic_families(text: str) -> tuple[str, ...]:
    """The better one first."""
    return (SECOND_FAMILY, MAIN_FAMILY) if needs_second_family(text) else (MAIN_FAMILY, SECOND_FAMILY)


@cache
def script_family(letter: str) -> str | None:
    """For a letter of a script that has a font of its own."""
    code = ord(letter[0])
    return next((family for family, blocks in SCRIPT_BLOCKS.items() if any(a <= code <= b for a, b in blocks)), None)


def script_families(text: str) -> tuple[str, ...]:
    """Those of them that a text needs."""
    needed = set(map(script_family, set(text)))
    return tuple(family for family in SCRIPT_BLOCKS if family in needed)


def east_asian_families(text: str, lang: str) -> tuple[str, ...]:
    """The best first. Each region draws the same characters in its own way."""
    first = regional_family(evident_language(text) or lang) or _SIMPLIFIED
    return tuple(dict.fromkeys((first, _SIMPLIFIED, _JAPANESE, _TRADITIONAL, _KOREAN)))


@cache
def regional_family(lang: str) -> str | None:
    """For a language that is written in Chinese characters, or beside them."""
    language, *subtags = lang.lower().split("-")
    if language not in ("zh", "yue"):
        return {"ja": _JAPANESE, "ko": _KOREAN}.get(language)
    is_traditional = language == "yue" or {"hant", "tw", "hk", "mo"} & set(subtags)
    return _TRADITIONAL if is_traditional and "hans" not in subtags else _SIMPLIFIED
