"""The language and the paper that the user's system asks for."""

import locale
import os
import sys
from collections.abc import Iterator

from .languages import language_code

_LETTER_COUNTRIES = {"bz", "ca", "cl", "co", "cr", "gt", "mx", "ni", "pa", "ph", "pr", "sv", "us", "ve"}


def system_languages() -> Iterator[str]:
    """Language codes, the most wanted first."""
    for written in (*os.environ.get("LANGUAGE", "").split(":"), _setting("LC_MESSAGES")):
        if code := language_code(written):
            yield code


def system_paper() -> str:
    subtags = (language_code(_setting("LC_PAPER")) or "").split("-")[1:]
    return "letter" if _LETTER_COUNTRIES.intersection(subtags) else "a4"


def _setting(category: str) -> str:
    # Not babel.default_locale, which takes the plain "C" locale for American English and so for Letter.
    for name in ("LC_ALL", category, "LANG"):
        if value := os.environ.get(name):
            return value
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        number = kernel.GetUserDefaultLCID() if category == "LC_PAPER" else kernel.GetUserDefaultUILanguage()
        return locale.windows_locale.get(number, "")
    return ""
