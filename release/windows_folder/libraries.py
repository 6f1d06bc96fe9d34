"""The pinned wheels for Windows, and our own."""

import re
import shutil
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

from .interpreter import VERSION
from .licences import Part
from .tools import HERE, ROOT, BuildError, run

SITE = Path("Lib", "site-packages")
PINS = HERE / "wheels.txt"
RENEWING = "python release/windows.py --renew-pins"
_WINDOWS_WHEELS = "--python-platform", "x86_64-pc-windows-msvc", "--only-binary", ":all:"
# Jupyter works without its debugger and Jedi's 5,600 files, and we read the fonts without their packages' helpers.
_UNUSED = ("debugpy", "jedi", "parso", "fontpkg", "justmytype")
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|^ofl\.", re.IGNORECASE)


def renew_pins() -> None:
    """A pin stays as it is for as long as it fits pyproject.toml."""
    wanted = *_WINDOWS_WHEELS, "--python-version", VERSION, "--python", sys.executable
    written = "--generate-hashes", "--custom-compile-command", RENEWING, "--output-file", PINS
    run("uv", "pip", "compile", "--directory", ROOT, "pyproject.toml", *wanted, *written)


def install(program: Path, python: Path, scratch: Path) -> list[Part]:
    site = program / SITE
    into = "--quiet", "--python", python, "--target", site
    for_windows = *_WINDOWS_WHEELS, "--link-mode", "copy"
    run("uv", "pip", "install", *into, *for_windows, "--require-hashes", "-r", PINS)
    wheel = _own_wheel(python, scratch)
    try:
        run("uv", "pip", "install", *into, *for_windows, "--no-index", wheel)
    except BuildError as error:
        raise BuildError(f"{PINS} does not fit pyproject.toml. Run: {RENEWING}\n{error}") from None
    run("uv", "pip", "uninstall", *into, *_UNUSED)
    parts = [_part(distribution) for distribution in distributions(path=[str(site)])]
    for name in ("etc", "share"):  # Jupyter looks for these beside python.exe
        (site / name).rename(program / name)
    return parts


def _own_wheel(python: Path, scratch: Path) -> Path:
    """From a copy of what git does not ignore, because setuptools would add what an earlier build has left."""
    listed = run("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, scratch / name)
    run("uv", "build", "--quiet", "--python", python, "--wheel", scratch)
    return next(scratch.glob("dist/*.whl"))


def _part(distribution: Distribution) -> Part:
    texts = {
        str(file): file.read_binary()
        for file in distribution.files or ()
        if file.suffix not in (".py", ".pyi")
        if _LICENCE_NAME.search(file.name) or (file.parts[0].endswith(".dist-info") and "licenses" in file.parts)
    }
    named = distribution.metadata.get_all("License-Expression") or [""]
    return Part(distribution.name, distribution.version, named[0], texts)
