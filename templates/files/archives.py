"""A zip, read as a folder. Nothing is unpacked onto the disk, so no name in it can lead anywhere else."""

import os
import re
import struct
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from .faults import Fault, FileError

MOST_ENTRIES = 2000
MOST_UNPACKED = 2000 * 1024 * 1024
_LONGEST_INDEX = MOST_ENTRIES * 1000  # bytes
_TAIL = 66_000  # the record that ends a zip, with the longest comment
_LOCKED, _IN_UTF_8 = 0x1, 0x800
_UNICODE_NAME = re.compile(rb"up(..)\x01", re.DOTALL)  # the extra field in which some programs repeat a name
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others cannot be stopped at a limit
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OSError, RuntimeError, OverflowError)


class Archive:
    """`path` stands for the zip, and `path / name` for a file in it. Raises `FileError`."""

    def __init__(self, file: BinaryIO, path: Path) -> None:
        self.path = path
        if _index_length(file) > _LONGEST_INDEX:
            raise _refusal(path, "zip.too_many", most=MOST_ENTRIES)
        try:
            self._zip = zipfile.ZipFile(file)
        except _DAMAGE:
            raise _refusal(path, "zip.damaged") from None
        entries = self._zip.infolist()
        if len(entries) > MOST_ENTRIES:
            raise _refusal(path, "zip.too_many", most=MOST_ENTRIES)
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED:
            raise _refusal(path, "zip.too_large", megabytes=MOST_UNPACKED >> 20)
        if any(entry.flag_bits & _LOCKED for entry in entries):
            raise _refusal(path, "zip.password")
        if any(entry.compress_type not in _PACKINGS for entry in entries):
            raise _refusal(path, "zip.packing")
        code_page = _code_page([_written_name(entry) for entry in entries if _stated_name(entry) is None])
        self.files: dict[Path, zipfile.ZipInfo] = {}
        self.guessed: list[Path] = []  # those whose names may have the wrong letters
        for entry in entries:
            name = _stated_name(entry) or _written_name(entry).decode(code_page)
            if not name.endswith(("/", "\\")):
                self.files[place := self._free_place(name)] = entry
                if not (_stated_name(entry) or place.name.isascii()):
                    self.guessed.append(place)

    def _free_place(self, name: str) -> Path:
        """The same on every system, since a spec holds it."""
        parts = re.split(r"[/\\]", re.sub(r'[\0-\x1f:*?"<>|]', " ", unicodedata.normalize("NFC", name)))
        wanted = PurePosixPath(*[part.strip() for part in parts if part.strip(". ")] or ["1"])
        place, number = self.path / wanted, 1
        while place in self.files:
            number += 1
            place = self.path / wanted.with_name(f"{wanted.stem} ({number}){wanted.suffix}")
        return place

    def read(self, path: Path, largest: int) -> bytes:
        if (entry := self.files.get(path)) is None:
            raise _refusal(path, "fault.no_such_file")
        if entry.file_size > largest:
            raise _refusal(path, "fault.file_too_large", kilobytes=largest // 1024)
        try:
            with self._zip.open(entry) as file:
                return file.read(largest + 1)
        except _DAMAGE:
            raise _refusal(path, "zip.damaged") from None


def _refusal(path: Path, message: str, **values: object) -> FileError:
    return FileError([Fault(message, values, str(path))])


def _index_length(file: BinaryIO) -> int:
    """Python reads all of a zip's index at once, which takes long for millions of files."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
    tail = file.read()
    if (end := tail.rfind(b"PK\5\6")) < 0:
        return 0
    if (large_end := tail.rfind(b"PK\6\6", max(0, end - 76), end)) >= 0:
        return int.from_bytes(tail[large_end + 40 : large_end + 48], "little")
    return int.from_bytes(tail[end + 12 : end + 16], "little")


def _written_name(entry: zipfile.ZipInfo) -> bytes:
    return entry.orig_filename.encode("utf-8" if entry.flag_bits & _IN_UTF_8 else "cp437")


def _stated_name(entry: zipfile.ZipInfo) -> str | None:
    """None unless it is in UTF-8, which a Mac writes without saying so."""
    written = _written_name(entry)
    if found := _UNICODE_NAME.search(entry.extra):
        field = entry.extra[found.end() : found.end() + int.from_bytes(found[1], "little") - 1]
        if int.from_bytes(field[:4], "little") == zlib.crc32(written):
            written = field[4:]
    with suppress(UnicodeDecodeError):
        return written.decode()
    return None


def _code_page(names: list[bytes]) -> str:
    """Windows writes names in that of its own language, and does not say which. We know China's and the West's."""
    with suppress(UnicodeDecodeError):
        letters = [letter for letter in b"/".join(names).decode("gbk") if not letter.isascii()]
        everyday = [letter for letter in letters if letter.encode("gb2312", "ignore")]
        if 2 * len(everyday) >= len(letters):
            return "gbk"
    return "cp850"
