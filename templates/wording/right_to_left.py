"""Finding right-to-left names in a sentence that runs the other way, for paper and screen alike.

Left to Unicode's rules, such a name would pull the number after it to its left, and a list of them would run backwards.
"""

import re

from .letters import RIGHT_TO_LEFT_LETTERS

_OWN = f"[{RIGHT_TO_LEFT_LETTERS}]"
_WORD = rf"{_OWN}[{RIGHT_TO_LEFT_LETTERS}\u200c\u200d\u00ad\u2060]*"
_INITIAL = rf"(?<={_OWN})(?<!{_OWN}{_OWN})\."  # the full stop of "יוסי כ."
_GERESH = r"(?<=[גזצץת])['’]"  # as it is typed in "ג'ורג'"
_PART = rf"{_WORD}(?:{_INITIAL}|{_GERESH})?"
_IN_A_SENTENCE = rf"{_PART}(?:[ \u00a0…'’\"\u2010-]?{_PART})*+"
# Alone on a line or in quotes, a name's ends are known, and so its digits and brackets are its own.
_WHOLE = rf"{_OWN}(?:{_OWN}|[\d \u00a0\u200c\u200d\u00ad\u2060.…!'’\"_\u2010-]|\((?:{_OWN}|[\d .])+\))*+"
_NAME = re.compile(rf"(^{_WHOLE}$|(?<=[“„«「]){_WHOLE}(?=[”“»」])|{_IN_A_SENTENCE})", re.MULTILINE)


def around_names(text: str) -> list[str]:
    """Cut so that every second piece is such a name."""
    return _NAME.split(text)


def with_names_isolated(text: str) -> str:
    """Each between the invisible marks that make it count as one sign of no direction."""
    return text if text.isascii() else _NAME.sub("\u2067\\1\u2069", text)
