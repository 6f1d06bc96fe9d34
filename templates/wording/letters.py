"""Text as a reader sees it: letters with their marks, words and names, and no invisible marks."""

import re
import unicodedata
from functools import cache

SOFT_HYPHEN = "\u00ad"
WORD_JOINER = "\u2060"
BREAK_HINTS = f"{SOFT_HYPHEN}\u200b{WORD_JOINER}"  # invisible, but they allow or forbid a line break

# With the hints, these are Unicode's default ignorable code points.
JOINERS = "\u200c\u200d"
_IDLE = (
    "\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200e\u200f\u202a-\u202e\u2061-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_INVISIBLE = re.compile(f"[{BREAK_HINTS}{JOINERS}{_IDLE}]")
_WORD = r"[^\s“”„«»‹›「」『』()（）,.:;!?，。、：；！？]+"
_QUOTED = r"(?<=[“„«「])[^“”„«»「」\n]{1,80}(?=[”“»」])"
_PHRASE = re.compile(f"({_QUOTED}|{_WORD})")

# The blocks of Hebrew, Arabic and their neighbours, without the invisible mark U+061C.
RIGHT_TO_LEFT_LETTERS = "\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{RIGHT_TO_LEFT_LETTERS}]")
_RIGHT_TO_LEFT_LANGUAGES = (
    "ar",
    "arc",
    "ckb",
    "dv",
    "fa",
    "he",
    "iw",
    "ks",
    "prs",
    "ps",
    "sd",
    "syr",
    "ug",
    "ur",
    "yi",
)
_RIGHT_TO_LEFT_SCRIPTS = ("arab", "aran", "hebr", "syrc", "thaa")
_VIRAMA = "\u094d"  # makes one sign of two Devanagari consonants
_THAI_VOWELS_BEFORE, _THAI_VOWEL_ABOVE = "เแโใไ", "ำ"  # no marks, but they cannot do without their consonant


def visible(text: str, but: str = "") -> str:
    """Without its invisible marks, `but` for these."""
    return _INVISIBLE.sub(lambda mark: mark[0] if mark[0] in but else "", text)


def folded(text: str) -> str:
    """For comparing what somebody typed, whatever its case or width."""
    return unicodedata.normalize("NFKC", visible(text)).casefold().strip()


def tidied(text: str) -> str:
    """Typed or pasted text, composed and trimmed, and without the invisible marks that do nothing."""
    # Persian, Indian scripts and emoji are spelt with joiners.
    useful = BREAK_HINTS + JOINERS if any(map(_may_be_joined, text)) else BREAK_HINTS
    text = unicodedata.normalize("NFC", visible(text, but=useful))
    return text.strip("".join(letter for letter in set(text) if letter.isspace() or letter in useful))


def on_one_line(typed: str) -> str:
    """A name from a field or a list: tidied, with single spaces and no control characters."""
    words = (tidied("".join(filter(is_shown, word))) for word in typed.split())
    return " ".join(filter(None, words))


def is_shown(character: str) -> bool:
    """A joiner shows in the letters beside it."""
    return character.isprintable() or character in JOINERS


def _may_be_joined(letter: str) -> bool:
    return "\u0600" <= letter <= "\u0dff" or letter >= "\U0001f000"


def letters_of(text: str) -> list[str]:
    """Each with its marks and joiners. Of the other invisible marks only the break hints are left, each on its own."""
    if text.isascii():
        return list(text)
    letters: list[str] = []
    for character in visible(text, but=BREAK_HINTS + JOINERS):
        if letters and _belongs_to(letters[-1], character):
            letters[-1] += character
        elif character not in JOINERS:
            letters.append(character)
    return letters


@cache
def _belongs_to(letter: str, character: str) -> bool:
    if letter.isspace() or letter in BREAK_HINTS:
        return False
    if character in JOINERS:
        return _may_be_joined(letter[0])
    if "क" <= character <= "ह":
        return letter.removesuffix("\u200d").endswith(_VIRAMA)
    if "ก" <= character <= "ฮ":
        return letter in _THAI_VOWELS_BEFORE
    return is_mark(character) or (character == _THAI_VOWEL_ABOVE and "ก" <= letter[0] <= "ไ")


@cache
def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


@cache
def is_wide(character: str) -> bool:
    """As Chinese, Japanese and Korean letters are."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def has_tall_letter(text: str) -> bool:
    """One that may not fit a usual line: with a stack of marks or a separate one, or from Hebrew to Thai."""
    return not text.isascii() and any(map(_is_tall, text))


@cache
def _is_tall(character: str) -> bool:
    if is_mark(character) or "\u0590" <= character <= "\u0e7f" or has_right_to_left(character):
        return True
    return not is_wide(character) and len(unicodedata.normalize("NFD", character)) > 2


@cache
def is_right_to_left(lang: str) -> bool:
    """Whether a language is written from the right. A script in its code decides, as in `ku-Arab` or `ur-Latn`."""
    language, *subtags = lang.lower().split("-")
    script = next((subtag for subtag in subtags if len(subtag) == 4 and subtag.isalpha()), None)
    return script in _RIGHT_TO_LEFT_SCRIPTS if script else language in _RIGHT_TO_LEFT_LANGUAGES


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def evident_language(text: str) -> str | None:
    """Kana show that a name is Japanese, and Hangul that it is Korean, whatever the language around it."""
    telling = next((letter for letter in text if "ぁ" <= letter <= "ヺ" or "가" <= letter <= "힣"), None)
    return telling and ("ko" if telling >= "가" else "ja")


def phrases(text: str) -> list[str]:
    """Cut into what should not change its font: a word, or a quotation, which is how sentences hold names."""
    return [phrase for phrase in _PHRASE.split(text) if phrase]
