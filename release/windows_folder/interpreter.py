"""Python for Windows, from conda-forge's packages, laid out so that it needs no installation and no PATH."""

import shutil
from pathlib import Path

from .licences import Part
from .tools import HERE, BuildError, conda_install

_PINS_FILE = HERE / "conda-packages.txt"
_PINS = dict(line.split() for line in _PINS_FILE.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
VERSION = next(pin.split("=")[1] for pin in _PINS if pin.startswith("python="))
STEM = "python{}{}".format(*VERSION.split("."))


def install(program: Path, prefix: Path) -> list[Part]:
    records = conda_install(prefix, "--platform", "win-64", "--no-deps", *_PINS)
    records.pop("pip", None)  # micromamba adds it to every Python
    for pin, digest in _PINS.items():
        if (found := records[pin.partition("=")[0]]["sha256"]) != digest:
            raise BuildError(f"{_PINS_FILE}: {pin} has the SHA-256 {found}. Pin that only if you trust the package.")
    for name in ("DLLs", "Lib"):
        shutil.copytree(prefix / name, program / name, ignore=shutil.ignore_patterns("site-packages"))
    # Windows looks for a DLL beside the program first.
    for file in (prefix / "python.exe", *prefix.glob("*.dll"), *prefix.glob("Library/bin/*.dll")):
        shutil.copy(file, program)
    return [
        Part(name, record["version"], record["license"], _licence_texts(Path(record["extracted_package_dir"])))
        for name, record in records.items()
    ]


def linux_twin(prefix: Path) -> Path:
    """The same version for this computer, which writes the same bytecode."""
    conda_install(prefix, f"python={VERSION}")
    return prefix / "bin" / "python"


def _licence_texts(package: Path) -> dict[str, bytes]:
    files = sorted(file for file in (package / "info" / "licenses").rglob("*") if file.is_file())
    return {file.name: file.read_bytes() for file in files if file.suffix.lower() not in (".rtf", ".docx")}
