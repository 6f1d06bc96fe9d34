"""What the workshop has stored in its folder. All of it may hold children's names and pictures."""

import re
from contextlib import suppress
from pathlib import Path

from ..files.faults import FileError
from ..files.reading import read_text
from ..files.toml_files import LARGEST_TOML
from ..files.writing import leftovers_in

UNSAVED_FOLDER = ".workshop"
PICTURES_ENDING = "-pictures"
DIGEST_LENGTH = 10  # each picture lies in a folder that is named after the content of its upload
_DIGEST = "[0-9a-f]" * DIGEST_LENGTH
_NAMES_A_PICTURE = re.compile(
    rf"(?m)^(?![ \t]*#).*(?:{PICTURES_ENDING}|{re.escape(UNSAVED_FOLDER)})[/\\]+{_DIGEST}[/\\]"
)


def stored_by_workshop(folder: Path) -> list[Path]:
    """The editions that use its pictures, those pictures, and the unsaved work. No file of the user's own."""
    specs = [*folder.glob("*.toml"), *folder.glob(".ipynb_checkpoints/*.toml")]
    editions = [spec for spec in specs if _uses_stored_pictures(spec)]
    pictures = [path for holder in picture_folders(folder) for path in holder.iterdir()]
    stored = {*editions, *pictures, *folder.glob(f"{UNSAVED_FOLDER}/*"), *leftovers_in(folder)}
    return sorted(path for path in stored if path.is_file())


def delete_stored_by_workshop(folder: Path) -> None:
    """Raises `OSError`. A workshop that is open starts anew at its next step."""
    for file in stored_by_workshop(folder):
        file.unlink(missing_ok=True)
    holders = picture_folders(folder)
    for emptied in (*holders, *(holder.parent for holder in holders), folder / UNSAVED_FOLDER):
        with suppress(OSError):  # the user has put something of their own there
            emptied.rmdir()


def picture_folders(folder: Path) -> list[Path]:
    found = [*folder.glob(f"{UNSAVED_FOLDER}/{_DIGEST}"), *folder.glob(f"*{PICTURES_ENDING}/{_DIGEST}")]
    return sorted(path for path in found if path.is_dir())


def _uses_stored_pictures(spec: Path) -> bool:
    """By its text, so that one with a slip in it is found too."""
    try:
        return bool(_NAMES_A_PICTURE.search(read_text(spec, LARGEST_TOML)))
    except FileError:  # such as one that Notepad saved as ANSI
        return spec.is_file() and bool(_NAMES_A_PICTURE.search(spec.read_text("latin-1")))
