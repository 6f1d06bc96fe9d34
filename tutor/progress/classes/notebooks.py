"""All classes share one folder of notebooks and editions. Some notebooks there belong to one class or one edition."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from ..folders import notebooks_dir
from .folders import ClassFolder

_KINDS = ("robin-hound", "experiments", "robots", "workshop")
_SPEC = re.compile(r'\bspec=("(?:[^"\\\n]|\\.)*")')


def for_class(notebook: str, school_class: ClassFolder) -> str:
    """The lessons' notebook says where it saves, so no two classes may share its name."""
    return notebook if school_class.is_first else f"{Path(notebook).stem}-class-{school_class.id}.ipynb"


def notebooks_of_class(school_class: ClassFolder) -> list[Path]:
    ours = _ours(notebooks_dir(school_class.data_dir))
    return [file for file in ours if file.stem.removesuffix("-checkpoint").endswith(f"-class-{school_class.id}")]


def notebooks_of_editions(folder: Path, specs: Collection[Path], or_lost: bool = False) -> list[Path]:
    """Those that are named after one of these specs and open it. `or_lost` adds those whose spec is deleted already."""
    found = []
    for file in _ours(folder):
        spec = _spec_of(file, folder)
        is_named_after_it = spec and any(file.name.startswith(f"{kind}-{spec.stem}-") for kind in _KINDS)
        if spec and is_named_after_it and (spec in specs or (or_lost and not spec.exists())):
            found.append(file)
    return found


def _ours(folder: Path) -> Iterator[Path]:
    for place in (folder, folder / ".ipynb_checkpoints"):
        for kind in _KINDS:
            yield from place.glob(f"{kind}-*.ipynb")


def _spec_of(notebook: Path, folder: Path) -> Path | None:
    """If it lies in this folder."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        code = "".join("".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"])
        if named := _SPEC.search(code):
            spec: Path = folder / json.loads(named[1])
            return folder / spec.name if spec.parent.resolve() == folder.resolve() else None
    return None
