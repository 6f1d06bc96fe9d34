"""What the browser loads: Pyodide, and an archive of our code, our pictures and one edition, and each language."""

import gzip
import io
import pickle
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from ..templates.graphics.pictures import Drawing
from ..templates.wording.languages import Language
from ..templates.wording.messages import Messages, Notice
from ..tutor.screens.session import Edition
from .bytecode import bytecode
from .device.edition import EDITION, language_part

_PACKAGE = Path(__file__).parents[1]
_SOURCE = (
    "engine/**/*.py",
    "templates/**/*.py",
    "templates/art/*.svg",
    "pages/*.py",
    "tutor/*.py",
    *(f"tutor/{folder}/**/*.py" for folder in ("table", "progress", "screens")),
    "web/__init__.py",
    "web/device/*.py",
)
_LIBRARY = "python_stdlib.zip"
_PROTOCOL = 5


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Messages):  # with the plural forms, which take Babel to work out
            return object.__new__, (Messages,), {**vars(value), "plurals": value.plurals}
        if isinstance(value, Drawing):  # with what takes Pillow to work out
            return object.__new__, (Drawing,), {**vars(value), "marks": value.marks, "small_copy": value.small_copy}
        if isinstance(value, Language):  # its texts travel in a part of their own
            return Language, (value.code, value.name, {}, value.file)
        if isinstance(value, PurePath):  # the builder's paths mean nothing on another device, and may hold their name
            return str, (value.name,)
        return (tuple, ()) if isinstance(value, Notice) else NotImplemented


class Bundle:
    def __init__(self, pyodide: Mapping[str, bytes]) -> None:
        files = sorted(file for pattern in _SOURCE for file in _PACKAGE.glob(pattern))
        source = {f"robin_hound/{file.relative_to(_PACKAGE).as_posix()}": file.read_bytes() for file in files}
        compiled = bytecode(pyodide, source)
        self.is_compiled = bool(compiled)
        self._ours = _compiled_where_possible(source, compiled)
        with zipfile.ZipFile(io.BytesIO(pyodide[_LIBRARY])) as archive:
            library = {name: archive.read(name) for name in archive.namelist()}
        runtime = {**pyodide, _LIBRARY: _archive(_compiled_where_possible(library, compiled))}
        self._runtime = {name: _packed(data) for name, data in runtime.items()}

    def parts(self, edition: Edition) -> dict[str, bytes]:
        """Those of every language's page: by name, gzipped."""
        archive = _archive({EDITION: pickled_edition(edition), **self._ours})
        return {**self._runtime, "tutor.zip": _packed(archive)}


def language_parts(edition: Edition) -> dict[str, bytes]:
    """By name, gzipped."""
    return {language_part(code): _packed(_pickled(edition.messages(code))) for code in edition.languages}


def pickled_edition(edition: Edition) -> bytes:
    return _pickled((edition.syllabus, edition.languages))


def _pickled(value: object) -> bytes:
    _Pickler(written := io.BytesIO(), _PROTOCOL).dump(value)
    return written.getvalue()


def _compiled_where_possible(files: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> dict[str, bytes]:
    names = (f"{name}c" if f"{name}c" in compiled else name for name in files)
    return {name: compiled.get(name) or files[name] for name in names}


def _archive(files: Mapping[str, bytes]) -> bytes:
    """Not compressed: the browser unpacks the whole far faster than Python would each file."""
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return written.getvalue()


def _packed(data: bytes) -> bytes:
    """By us, as a plain web space may not compress."""
    return gzip.compress(data, 6, mtime=0)
