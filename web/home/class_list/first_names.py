"""The ways in which a table can be read as children's names, and which of them is evidently meant."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from ....templates.wording.letters import folded
from ....tutor.progress.class_list import nickname
from .cells import MOST_CHILDREN, Table, refusal
from .headings import Headings, heading_row, headings, is_title

_HAN = "[\u3400-\u9fff\U00020000-\U0003134f]"
_CHINESE = re.compile(f"{_HAN}+")
_PADDED = re.compile(f"{_HAN} {_HAN}")  # to be as wide as a name of three characters
_CHINESE_NAME = re.compile(f"(欧阳|司马|上官|诸葛|司徒|东方|夏侯|皇甫|尉迟|慕容|令狐|{_HAN}(?=..$))({_HAN}{{1,2}})")
_NUMBERING = re.compile(r"^[\W\d_①-⑳]+")
_REMARK = re.compile(r"[(（\[].*?([)）\]]|$)")
_BIRTHDAY = re.compile(r"(\b(geb\.|born)\W*)?\d.*")  # and all that follows it
_ROUND_A_NAME = ' ,;:*/–-"“”„'
_INITIAL = re.compile(r"(.+) (\w{1,10}\.|[A-Z])")
_NO_NAME = re.compile(
    r"[a-z]|männlich|weiblich|divers|(fe)?male|junge|mädchen|boy|girl|ja|nein|yes|no|男|女"
    r"|\d*[a-z]{0,2}\d+[a-z]{0,2}"  # a class or a pupil's number
    r"|\d\d?\W+\w+\W+\d{2,4}|\w+\.? \d\d?, \d{4}|\d+年.*"  # a date with the month in words
)


class Name(NamedTuple):
    first: str
    surname: str = ""

    @property
    def is_chinese(self) -> bool:
        return bool(_CHINESE.fullmatch(self.surname + self.first))


class Reading(NamedTuple):
    names: tuple[Name, ...]
    left_out: tuple[str, ...] = ()  # how each line begins that gave no name


class Readings(NamedTuple):
    """If it is clear which is meant, that is the first."""

    ways: list[Reading]
    is_clear: bool


def readings(table: Table) -> Readings:
    """Raises `InputError`."""
    meant, others = _all_ways(table)
    meant = _distinct(meant)
    ways = _distinct([*meant, *others])
    if not ways:
        raise refusal("no_names")
    if len(ways[0].names) > MOST_CHILDREN:
        raise refusal("too_many", most=MOST_CHILDREN)
    return Readings([way for way in ways if len(way.names) <= MOST_CHILDREN], len(meant) == 1)


def _all_ways(table: Table) -> tuple[list[Reading], list[Reading]]:
    """Those that may be meant, and those that hardly are."""
    rows, above = table.rows, heading_row(table.rows)
    if above is None:
        return _without_headings(_Lines(rows), table.is_prose)
    lines, found = _Lines([row for row in rows[above:] if row != rows[above]]), headings(rows[above])
    if table.is_prose and found.whole and not any(rows[above][1:]):  # "Name" above "Müller, Anna"
        return _without_headings(lines, True)
    return _under_headings(lines, found), list(lines.each_column())


def _distinct(ways: Iterable[Reading]) -> list[Reading]:
    by_first_names: dict[tuple[str, ...], Reading] = {}
    for way in ways:
        if way.names:
            by_first_names.setdefault(tuple(name.first for name in way.names), way)
    return list(by_first_names.values())


class _Lines:
    """The rows that may each hold a child, with nothing but names left in their cells."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        self._beginnings = [next(filter(None, row), "") for row in rows]
        titles = [is_title(beginning) for beginning in self._beginnings]
        if 2 * sum(titles) > len(rows) + 1:  # a column with the class's name
            titles = [False] * len(rows)
        self._all = [["" if title else _name_in(cell) for cell in row] for row, title in zip(rows, titles, strict=True)]
        self.rows = [row for row in self._all if any(row)]
        cells = (
            pair
            for row, names in zip(rows, self._all, strict=True)
            if any(names)
            for pair in zip(row, names, strict=True)
        )
        self.has_other_data = any(cell and not name for cell, name in cells)
        self.columns = [column for column, cells in enumerate(zip(*self.rows, strict=True)) if _are_names(cells)]

    def read(self, name_in: Callable[[Sequence[str]], Name]) -> Reading:
        names = list(map(name_in, self._all))
        left_out = (beginning for beginning, name in zip(self._beginnings, names, strict=True) if not name.first)
        return Reading(tuple(name for name in names if name.first), tuple(filter(None, left_out)))

    def split(self, column: int) -> list[Reading]:
        """A column that may hold whole names."""
        return [self._by(way, column) for way in (_first_name_first, _first_name_last, _as_written)]

    def _by(self, way: Callable[[str], Name], column: int) -> Reading:
        return self.read(lambda row: way(row[column]))

    def pair(self, firsts: Sequence[int], surnames: Sequence[int]) -> Reading:
        """Of several columns, the first that is filled counts."""

        def filled(row: Sequence[str], columns: Sequence[int]) -> str:
            return next((row[column] for column in columns if row[column]), "")

        return self.read(lambda row: _paired(filled(row, firsts), filled(row, surnames)))

    def each_column(self) -> Iterator[Reading]:
        if len(self.columns) == 1:
            yield from self.split(self.columns[0])
            return
        both = self.columns[:2]
        for column in self.columns:
            cells = [row[column] for row in self.rows]
            if 2 * sum(_first_name_first(cell).first != cell for cell in cells) > len(cells):
                yield from self.split(column)
            else:
                yield self.pair([column], [other for other in both if other != column and column in both])


def _under_headings(lines: _Lines, found: Headings) -> list[Reading]:
    if found.called or found.first:
        # Beside "Vorname", "Name" is the surname.
        ways = [lines.pair([*found.called, first], found.surname or found.whole) for first in found.first]
        if not ways and found.whole and not all(row[found.called[0]] for row in lines.rows):
            return []
        return ways or [lines.pair(found.called, found.surname)]
    if not found.whole:
        return []
    if found.surname:
        return [lines.pair(found.whole[:1], found.surname)]
    column = found.whole[0]
    if all(_CHINESE.fullmatch(row[column]) for row in lines.rows if row[column]):
        return lines.split(column)[:1]
    is_evident = lines.columns == [column] or _are_whole(lines, column)
    return lines.split(column) if is_evident else []


def _are_whole(lines: _Lines, column: int) -> bool:
    return any(_first_name_first(row[column]).surname for row in lines.rows)


def _without_headings(lines: _Lines, is_prose: bool) -> tuple[list[Reading], list[Reading]]:
    cells = [cell for row in lines.rows for cell in row if cell]
    one_by_one = _Lines([[cell] for cell in cells]).split(0)
    columns = list(lines.each_column())
    if len(cells) == 1 and cells[0].count(" ") > 1:  # perhaps parted by spaces alone
        return [_Lines([[word] for word in cells[0].split()]).split(0)[0], *columns], []
    if len(cells) == len(lines.rows) and len(lines.columns) != 1:
        return one_by_one, []
    if len(lines.columns) == 1 and (lines.has_other_data or len(cells) == len(lines.rows)):
        return columns, []
    if len(lines.rows) == 1 and len(cells) > 2 and not lines.has_other_data:
        return one_by_one, []
    if not is_prose:
        return [*columns, *one_by_one[:1]], []
    line_by_line = lines.read(lambda row: _as_written(", ".join(filter(None, row))))
    if len(lines.rows) > 1 and all(sum(map(bool, row)) == 2 for row in lines.rows):
        return [line_by_line], [*columns, *one_by_one[:1]]
    return [*one_by_one[:1], line_by_line, *columns], []


def _are_names(cells: Sequence[str]) -> bool:
    """Unlike a column for the sex, the class or the town, which has few different words."""
    filled = list(filter(None, cells))
    return 2 * len(filled) >= len(cells) and (len(filled) < 6 or 3 * len(set(filled)) > len(filled))


def _name_in(cell: str) -> str:
    """Without a number before it, and without a birthday or a remark after it."""
    if "@" in cell or is_title(cell) or _NO_NAME.fullmatch(folded(cell)):
        return ""
    for surplus in (_NUMBERING, _REMARK, _BIRTHDAY):
        cell = surplus.sub(" ", cell)
    name = " ".join(cell.split()).strip(_ROUND_A_NAME)
    if not _INITIAL.fullmatch(name):
        name = name.rstrip(".")
    if not nickname(name):
        return ""
    return name.replace(" ", "") if _PADDED.fullmatch(name) else name


def _paired(first: str, surname: str) -> Name:
    name = Name(first, surname)
    if name.is_chinese and len(first) == 1:  # nobody is called by one character alone
        return Name(surname + first)
    return name if surname else _as_written(first)


def _evident(cell: str) -> Name | None:
    """As in "Müller, Anna" and "Leon M."."""
    surname, comma, first = cell.partition(",")
    if comma:
        return Name(first.partition(",")[0].strip(), surname.strip())
    initial = _INITIAL.fullmatch(cell)
    return Name(initial[1], initial[2].rstrip(".")) if initial else None


def _as_written(cell: str) -> Name:
    return _evident(cell) or Name(cell)


def _first_name_first(cell: str) -> Name:
    if chinese := _CHINESE_NAME.fullmatch(cell):
        return _paired(chinese[2], chinese[1])
    first, *others = cell.split() or [""]
    return _evident(cell) or Name(first, "".join(others[-1:]))


def _first_name_last(cell: str) -> Name:
    surname, _, first = cell.rpartition(" ")
    return _evident(cell) or (Name(first, surname) if surname else _first_name_first(cell))
