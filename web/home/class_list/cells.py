"""What was pasted or loaded, as rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ....pages.desk.desk import Upload
from ....templates.files.faults import Fault, FileError, InputError
from ....templates.files.reading import decoded
from ....templates.wording.letters import JOINERS, is_shown, tidied, visible

LARGEST_LIST = 500 * 1024  # bytes
MOST_CHILDREN = 100
_MOST_ROWS, _MOST_COLUMNS = 1000, 200
_LONGEST_CELL = 200
_LARGEST_UNPACKED = 10 * LARGEST_LIST
_ANNOUNCED = re.compile(r'\s*"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_IN_QUOTES = re.compile(r'"[^"]*"')
_QUOTES = "\"'“”„‚‘’«»「」 "
_WIDE_MARKS = str.maketrans("，、；", ",,;")


class Table(NamedTuple):
    rows: list[list[str]]  # all of one length, and none blank
    is_prose: bool = False  # parted by a comma and a space, as no spreadsheet does


def read_table(upload: Upload) -> Table:
    """What was pasted has no name. Raises `InputError`."""
    if upload.data is None:
        raise refusal("too_large", upload.name, kilobytes=LARGEST_LIST // 1024)
    if upload.name.lower().endswith(".xlsx"):
        return Table(_tidied(_sheet(upload.data, upload.name)))
    try:
        text = decoded(upload.data, Path(upload.name))
    except FileError as error:
        is_text = error.faults[0].message == "fault.encoding" and not _is_document(upload.data)
        raise refusal("encoding" if is_text else "other_file", upload.name) from None
    if "\0" in text or _is_document(upload.data):
        raise refusal("other_file", upload.name)
    return _parted(text)


def refusal(why: str, file: str = "", **values: object) -> InputError:
    return InputError([Fault(f"class_list.fault.{why}", values, file)])


def _is_document(data: bytes) -> bool:
    """Such as a PDF, a picture, or the web page that some schools' software calls an Excel file."""
    return data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8", b"<!", b"<?xml", b"<html", b"<table"))


def _sheet(data: bytes, name: str) -> list[list[str]]:
    """The one that was open when the file was saved. Numbers and dates are not even read."""
    import openpyxl  # few teachers need to wait for it

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNPACKED:
                raise refusal("too_large", name, kilobytes=LARGEST_LIST // 1024)
        with (
            warnings.catch_warnings(action="ignore"),  # about styles that it does not know
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            sheet = book.active or book.worksheets[0]
            rows = sheet.iter_rows(max_row=_MOST_ROWS, max_col=_MOST_COLUMNS, values_only=True)
            return [[cell if isinstance(cell, str) else "" for cell in row] for row in rows]
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever a damaged file causes
        raise refusal("workbook", name) from None


def _parted(text: str) -> Table:
    text = "\n".join(visible(text).translate(_WIDE_MARKS).splitlines())
    if announced := _ANNOUNCED.match(text):
        text, separator = text[announced.end() :], announced[1]
    else:
        separator = _separator(_IN_QUOTES.sub("", text))
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # a stray quotation mark must not swallow the names after it
        rows = [line.split(separator) for line in text.split("\n")]
    return Table(_tidied(rows), separator == "," and ", " in text)


def _separator(text: str) -> str:
    """A comma comes last, as it may also stand in "Müller, Anna"."""
    lines = [line for line in text.split("\n") if line.strip()]
    for mark in "\t;|":
        if 2 * sum(mark in line for line in lines) >= len(lines):
            return mark
    return max(",\t;", key=text.count)


def _tidied(rows: Iterable[Sequence[str]]) -> list[list[str]]:
    filled = [row for row in rows if "".join(row).strip(_QUOTES)]
    width = max((number for row in filled for number, cell in enumerate(row, 1) if cell), default=0)
    if len(filled) > 2 * MOST_CHILDREN or (len(filled) == 1 and width > _MOST_COLUMNS):
        raise refusal("too_many", most=MOST_CHILDREN)
    width = min(width, _MOST_COLUMNS)
    cells = ([*map(_tidy, row[:width]), *[""] * (width - len(row))] for row in filled)
    return [row for row in cells if any(row)]


def _tidy(cell: str) -> str:
    tidy = tidied(visible(cell[:_LONGEST_CELL], but=JOINERS))
    return " ".join("".join(letter if is_shown(letter) else " " for letter in tidy).split()).strip(_QUOTES)
