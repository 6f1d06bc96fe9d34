"""Which specs in a folder belong together: `3b.toml` is one game, and `3b-1.toml`, `3b-2.toml` are a class's."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...templates.edition.spec import FORMAT, GAME_NUMBERS, PATH_KEYS
from ...templates.edition.workshop_files import picture_folders_of, specs_in
from ...templates.files.faults import FileError
from ...templates.files.fields import Fields

_NUMBERED = re.compile(r"(.+)-[1-9]\d?")


class SavedEdition(NamedTuple):
    name: str
    files: list[Path]


def saved_editions(folder: Path) -> list[SavedEdition]:
    editions: list[SavedEdition] = []
    for file in sorted(folder.glob("*.toml")):
        if not any(file in edition.files for edition in editions):
            editions.append(edition_with(file))
    return editions


@contextmanager
def with_their_pictures(specs: list[Path]) -> Iterator[None]:
    """Once these specs have been replaced or deleted, the copies that only they used go too."""
    used = picture_folders_of(specs)
    yield
    if used:
        kept = picture_folders_of(specs_in(specs[0].parent))
        for holder in used - kept:
            shutil.rmtree(holder, ignore_errors=True)
            with suppress(OSError):
                holder.parent.rmdir()


def edition_with(file: Path) -> SavedEdition:
    numbered = _NUMBERED.fullmatch(file.stem)
    if numbered and file in (games := numbered_games(file.parent, numbered[1])):
        return SavedEdition(numbered[1], games)
    return SavedEdition(file.stem, [file])


def numbered_games(folder: Path, name: str) -> list[Path]:
    """The games of one class, which unlike `class-1` and `class-2` of two teachers say their number."""
    games = []
    for number in count(1):
        file = folder / f"{name}-{number}.toml"
        if not (file.is_file() and _states_number(file, number)):
            break
        games.append(file)
    return games


def _states_number(file: Path, number: int) -> bool:
    try:
        return Fields.read(file, FORMAT, PATH_KEYS).table("game").number("number", GAME_NUMBERS) == number
    except FileError:  # so that opening its class tells the fault, and does not leave a game out
        return True
