"""Text as a reader sees it: letters with their marks, words and names, and no invisible marks."""

import re
import unicodedata
from functools import cache

SOFT_HYPHEN = "\u00ad"
WORD_JOINER = "\u2060"
BREAK_HINTS = f"{SOFT_HYPHEN}\u200b{WORD_JOINER}"  # invisible, but they allow or forbid a line break

# With the hints, these are Unicode's default ignorable code points.
_JOINERS = "\u200c\u200d"
_IDLE = (
    "\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200e\u200f\u202a-\u202e\u2061-\u206f\u3164\ufe00-\ufe0f"
    "\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_INVISIBLE = re.compile(f"[{BREAK_HINTS}{_JOINERS}{_IDLE}]")
_WORD = r"[^\s“”„«»‹›「」『』()（）,.:;!?，。、：；！？]+"
_QUOTED = r"(?<=[“„«「])[^“”„«»「」\n]{1,80}(?=[”“»」])"
_PHRASE = re.compile(f"({_QUOTED}|{_WORD})")


def visible(text: str, but: str = "") -> str:
    """Without its invisible marks, `but` for these."""
    return _INVISIBLE.sub(lambda mark: mark[0] if mark[0] in but else "", text)


def folded(text: str) -> str:
    """For comparing what somebody typed, whatever its case or width."""
    return unicodedata.normalize("NFKC", visible(text)).casefold().strip()


def tidied(text: str) -> str:
    """Typed or pasted text, composed and trimmed, and without the invisible marks that do nothing."""
    # A browser needs joiners for emoji and for Indian scripts.
    useful = BREAK_HINTS + _JOINERS if any(map(_may_be_joined, text)) else BREAK_HINTS
    text = unicodedata.normalize("NFC", visible(text, but=useful))
    return text.strip("".join(letter for letter in set(text) if letter.isspace() or letter in useful))


def _may_be_joined(letter: str) -> bool:
    return "\u0900" <= letter <= "\u0dff" or letter >= "\U0001f000"


def letters_of(text: str) -> list[str]:
    """Each with its combining marks. Of the invisible marks only the break hints are left, each on its own."""
    if text.isascii():
        return list(text)
    letters: list[str] = []
    for character in visible(text, but=BREAK_HINTS):
        if is_mark(character) and letters and not letters[-1].isspace() and letters[-1] not in BREAK_HINTS:
            letters[-1] += character
        else:
            letters.append(character)
    return letters


@cache
def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


@cache
def is_wide(character: str) -> bool:
    """As Chinese, Japanese and Korean letters are."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def is_tall(letter: str) -> bool:
    """With a stack of marks, or with one that no ready-made letter has. It may not fit a usual line."""
    return len(letter) > 1 or (not is_wide(letter) and len(unicodedata.normalize("NFD", letter)) > 2)


def evident_language(text: str) -> str | None:
    """Kana show that a name is Japanese, and Hangul that it is Korean, whatever the language around it."""
    telling = next((letter for letter in text if "ぁ" <= letter <= "ヺ" or "가" <= letter <= "힣"), None)
    return telling and ("ko" if telling >= "가" else "ja")


def phrases(text: str) -> list[str]:
    """Cut into what should not change its font: a word, or a quotation, which is how sentences hold names."""
    return [phrase for phrase in _PHRASE.split(text) if phrase]
