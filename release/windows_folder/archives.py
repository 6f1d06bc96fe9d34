"""Few files, since Explorer unpacks each one slowly, and all compiled, since the folder may be read-only."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from .interpreter import STEM
from .libraries import SITE
from .tools import run

# Ours stays readable, and OpenCV runs its own .py files by their names.
_KEPT_AS_SOURCE = ("robin_hound", "cv2")
# They read their data through importlib, which can look into an archive.
_GATHERED_WITH_DATA = ("tzdata", "*.dist-info")
_LIBRARIES = "libraries.zip"


def compile_and_gather(program: Path, python: Path) -> None:
    site = program / SITE
    compile_all = "-m", "compileall", "-q", "-j0", "-s", program, "--invalidation-mode", "checked-hash"
    run(python, *compile_all, *(site / name for name in _KEPT_AS_SOURCE))
    run(python, *compile_all, "-b", "-x", f"/site-packages/({'|'.join(_KEPT_AS_SOURCE)})/", program / "Lib")
    for source in list(program.rglob("*.py")):
        if source.with_suffix(".pyc").exists():
            source.unlink()
    _gather([path for path in (program / "Lib").iterdir() if path != site], program / f"{STEM}.zip")
    _gather([path for path in site.iterdir() if _works_in_an_archive(path)], program / _LIBRARIES)
    # With this file Python takes no path from the registry or the environment.
    paths = [f"{STEM}.zip", "DLLs", _LIBRARIES, "\\".join(SITE.parts), "import site"]
    (program / f"{STEM}._pth").write_text("\n".join(paths) + "\n", newline="\r\n")


def zip_folder(folder: Path, archive: Path) -> None:
    _zip(files_in(folder), folder.parent, archive, ZIP_DEFLATED)


def files_in(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())


def _works_in_an_archive(path: Path) -> bool:
    return any(map(path.match, _GATHERED_WITH_DATA)) or all(file.suffix == ".pyc" for file in files_in(path))


def _gather(paths: list[Path], archive: Path) -> None:
    """Moves these neighbours into an archive, which is not compressed so that importing from it is quick."""
    # With its folders, or a package that has no __init__ would not be found.
    entries = sorted(entry for path in paths for entry in (path, *path.rglob("*")))
    _zip(entries, paths[0].parent, archive, ZIP_STORED)
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _zip(files: Iterable[Path], base: Path, archive: Path, method: int) -> None:
    with ZipFile(archive, "w", method, strict_timestamps=False) as packed:
        for file in files:
            packed.write(file, file.relative_to(base))
