"""A class is a folder. The first is the data folder itself, and each later one lies in its `classes/`."""

import json
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from ....templates.files.faults import Fault, InputError, quoted
from ....templates.files.writing import write_all
from ....templates.wording.languages import built_in_codes
from ....templates.wording.letters import folded, on_one_line
from ....templates.wording.messages import Messages, built_in_messages
from ..database import FILE_NAME as PROGRESS_FILE
from ..folders import CLASS_FILE, CLASSES_FOLDER, data_dir_of

FORMAT = 1
FIRST = "."  # no folder has this name
LONGEST_NAME = 40


class ClassFolder(NamedTuple):
    """`id` is the folder's name. It is drawn by lot, so a name is never a path and a deleted class has no heir."""

    data_dir: Path
    id: str = FIRST

    @classmethod
    def at(cls, folder: Path) -> "ClassFolder":
        data_dir = data_dir_of(folder)
        return cls(folder) if data_dir == folder else cls(data_dir, folder.name)

    @property
    def is_first(self) -> bool:
        return self.id == FIRST

    @property
    def path(self) -> Path:
        return self.data_dir if self.is_first else self.data_dir / CLASSES_FOLDER / self.id

    @property
    def exists(self) -> bool:
        """Children's records are never hidden, even where the name is lost."""
        with suppress(OSError):
            return (self.path / CLASS_FILE).exists() or (self.path / PROGRESS_FILE).exists()
        return False

    @property
    def name(self) -> str:
        """Only the first class may have none."""
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if name := on_one_line(json.loads((self.path / CLASS_FILE).read_bytes())["name"]):
                return name
        return "" if self.is_first else on_one_line(self.id)

    def label(self, messages: Messages) -> str:
        return self.name or messages.text("home.classes.unnamed")

    def title(self, messages: Messages) -> str:
        """For a heading. It is empty for whoever has never made a class."""
        return self.label(messages) if has_classes(self.data_dir) else ""

    def is_called(self, typed: str) -> bool:
        names = [self.name] if self.name else [self.label(built_in_messages(code)) for code in built_in_codes()]
        return folded(on_one_line(typed)) in map(folded, names)


def classes_in(data_dir: Path) -> list[ClassFolder]:
    found = [ClassFolder(data_dir)]
    with suppress(OSError):
        found += [ClassFolder(data_dir, folder.name) for folder in (data_dir / CLASSES_FOLDER).iterdir()]
    return sorted((each for each in found if each.exists), key=lambda each: (folded(each.name), each.id))


def has_classes(data_dir: Path) -> bool:
    return any(each.name for each in classes_in(data_dir))


def add_class(data_dir: Path, typed: str) -> ClassFolder:
    """Raises `InputError` and `OSError`."""
    added = ClassFolder(data_dir, secrets.token_hex(4))
    rename_class(added, typed)
    return added


def rename_class(school_class: ClassFolder, typed: str) -> None:
    """Raises `InputError` and `OSError`."""
    name = on_one_line(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError([Fault("home.classes.bad_name", {"most": LONGEST_NAME})])
    with _naming(school_class.data_dir):
        if any(each != school_class and each.is_called(name) for each in classes_in(school_class.data_dir)):
            raise InputError([Fault("home.classes.taken", {"name": quoted(name)})])
        school_class.path.mkdir(exist_ok=True)
        written = json.dumps({"format": FORMAT, "name": name}, ensure_ascii=False)
        write_all({school_class.path / CLASS_FILE: written.encode()})


@contextmanager
def _naming(data_dir: Path) -> Iterator[None]:
    """Two programs that start together must not each make a class of the same name."""
    (data_dir / CLASSES_FOLDER).mkdir(parents=True, exist_ok=True)
    with FileLock(data_dir / CLASSES_FOLDER / ".lock"):
        yield
