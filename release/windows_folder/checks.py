"""The limits of the Windows folder."""

from pathlib import Path
from zipfile import ZipFile

from .archives import files_in
from .tools import BuildError

MOST_MEGABYTES = 250
LONGEST_PATH = 170  # Windows' paths end at 260, which leaves 89 for the place that it is unpacked to
MOST_FILES = 4500
_REMEDY = "Leave something out in release/windows_folder/slimming.py."


def check_files(folder: Path) -> None:
    names = [file.relative_to(folder.parent).as_posix() for file in files_in(folder)]
    if len(longest := max(names, key=len)) > LONGEST_PATH:
        raise BuildError(f"{longest} has {len(longest)} characters, and {LONGEST_PATH} are allowed. {_REMEDY}")
    if len(names) > MOST_FILES:
        raise BuildError(f"The folder has {len(names)} files, and {MOST_FILES} are allowed. {_REMEDY}")


def check_size(archive: Path) -> None:
    if (megabytes := archive.stat().st_size / 1e6) > MOST_MEGABYTES:
        raise BuildError(f"The zip has {megabytes:.1f} MB, and {MOST_MEGABYTES} are allowed. {_REMEDY}")


def summary(archive: Path) -> str:
    with ZipFile(archive) as packed:
        files = packed.infolist()
    return (
        f"{archive}\n{archive.stat().st_size / 1e6:.0f} MB. Unpacked, it has {len(files)} files and "
        f"{sum(file.file_size for file in files) / 1e6:.0f} MB. "
        f"Its longest path has {max(len(file.filename) for file in files)} characters."
    )
