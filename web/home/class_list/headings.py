"""The words by which a list's titles and the headings of its columns are known, in each of our languages."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ....templates.wording.letters import folded

_CALLED = re.compile("rufname|spitzname|preferred(first)?name|nickname|knownas|昵称|小名")
_FIRST = re.compile("vornamen?|(first|given|fore)names?|名")
_SURNAME = re.compile("(nach|familien|zu)namen?|(last|family|sur)names?|姓氏?")
_WHOLE = re.compile(f"(full)?name[ns]?|姓名|名字|(name|{_SURNAME.pattern}|{_FIRST.pattern}|und|and){{2,3}}")
_CHILD = re.compile("(des|der)?(schüler(s|in|innen)?|kind(es|er)?)|(student|pupil|child)s?|children|学生|幼儿|legal")
_TITLE = re.compile(
    r"\b(klasse|klassenliste|namensliste|schülerliste|schuljahr|summe|gesamt|anzahl|class|grade|roster|total)\b"
    r"|^(stand|seite|page|year)\b.*\d|名单|名册|年级|合计|总计|.班$"
)
_MOST_TITLES = 10  # lines above the headings


class Headings(NamedTuple):
    """The columns of each kind."""

    called: list[int]
    first: list[int]
    surname: list[int]
    whole: list[int]


def headings(row: Sequence[str]) -> Headings:
    words = ["".join(filter(str.isalpha, folded(cell))) for cell in row]
    # "Vorname des Kindes" is "Vorname", but "Vorname der Mutter" is not.
    words = [word and (_CHILD.sub("", word) or "name") for word in words]
    kinds = (_CALLED, _FIRST, _SURNAME, _WHOLE)
    return Headings(*([column for column, word in enumerate(words) if kind.fullmatch(word)] for kind in kinds))


def heading_row(rows: Sequence[Sequence[str]]) -> int | None:
    """Below the first line, "Kind" or "Child" alone is somebody's surname."""
    for number, row in enumerate(rows[: _MOST_TITLES + 1]):
        telling = [cell for cell in row if not (number and _CHILD.fullmatch(folded(cell)))]
        if any(headings(telling)):
            return number
    return None


def is_title(cell: str) -> bool:
    """Such as "Klasse 2b" above the names, or "Total" below them."""
    return bool(_TITLE.search(folded(cell)))
