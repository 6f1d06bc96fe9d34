"""What the workshop has stored in its folder. All of it may hold children's names and pictures."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..files.faults import FileError
from ..files.reading import read_text
from ..files.toml_files import LARGEST_TOML
from ..files.writing import leftovers_in

UNSAVED_FOLDER = ".workshop"
LOCK = ".lock"  # in that folder, and empty
PICTURES_ENDING = "-pictures"
_DIGEST_LENGTH = 10  # each picture lies in a folder that is named after the content of its upload
_DIGEST = "[0-9a-f]" * _DIGEST_LENGTH
_NAMES_A_PICTURE = re.compile(
    rf"(?m)^(?![ \t]*#).*(?:{PICTURES_ENDING}|{re.escape(UNSAVED_FOLDER)})[/\\]+{_DIGEST}[/\\]"
)
_SAVED_PICTURE = re.compile(rf"""["']([^"'/\\\n]*{PICTURES_ENDING})[/\\]+({_DIGEST})[/\\]""")
# A language file has these keys too, but its cast is a sentence.
_ALWAYS_WRITTEN = [re.compile(rf"(?im)^[^#\n]*\b{line}") for line in (r"format\s*=", r"cast\s*=\s*\[")]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]


def stored_by_workshop(folder: Path) -> list[Path]:
    """Its editions, their pictures as they came and as they were cleaned, and the unsaved work."""
    specs = [*specs_in(folder), *folder.glob(".ipynb_checkpoints/*.toml")]
    editions = [spec for spec in specs if _is_the_workshops(spec)]
    pictures = [path for holder in picture_folders(folder) for path in holder.iterdir()]
    stored = {*editions, *pictures, *folder.glob(f"{UNSAVED_FOLDER}/*"), *leftovers_in(folder)}
    return sorted(path for path in stored if path.is_file() and path.name != LOCK)


def delete_stored_by_workshop(folder: Path) -> None:
    """Raises `OSError`. A workshop that is open starts anew at its next step."""
    for file in stored_by_workshop(folder):
        file.unlink(missing_ok=True)
    with suppress(OSError):  # Windows keeps it while a window holds it
        (folder / UNSAVED_FOLDER / LOCK).unlink()
    holders = picture_folders(folder)
    for emptied in (*holders, *(holder.parent for holder in holders), folder / UNSAVED_FOLDER):
        with suppress(OSError):  # the user has put something of their own there
            emptied.rmdir()


def picture_folders(folder: Path) -> list[Path]:
    found = [*folder.glob(f"{UNSAVED_FOLDER}/{_DIGEST}"), *folder.glob(f"*{PICTURES_ENDING}/{_DIGEST}")]
    return sorted(path for path in found if path.is_dir())


def picture_folders_of(specs: Iterable[Path]) -> set[Path]:
    """Those of saved editions that these specs use."""
    named = ((spec, found) for spec in specs for found in _SAVED_PICTURE.findall(_text_of(spec)))
    return {spec.parent / folder / digest for spec, (folder, digest) in named}


def is_stored_copy(picture: Path) -> bool:
    above = picture.parent.parent.name
    return (above == UNSAVED_FOLDER or above.endswith(PICTURES_ENDING)) and picture.parent.match(_DIGEST)


def specs_in(folder: Path) -> list[Path]:
    return list(folder.glob("*.toml"))


def _is_the_workshops(spec: Path) -> bool:
    """It uses a stored picture, or it has the keys that the workshop always writes."""
    text = _text_of(spec)
    return bool(_NAMES_A_PICTURE.search(text)) or all(each.search(text) for each in _ALWAYS_WRITTEN)


def _text_of(spec: Path) -> str:
    """A spec is judged by its text, so that one with a slip in it is found too."""
    try:
        return read_text(spec, LARGEST_TOML)
    except FileError:  # such as one that Notepad saved as ANSI
        return spec.read_text("latin-1") if spec.is_file() else ""
