"""The pinned wheels for Windows, and our own."""

import re
import shutil
from importlib.metadata import Distribution, distributions
from pathlib import Path

from .licences import Part
from .tools import HERE, ROOT, BuildError, run

SITE = Path("Lib", "site-packages")
_PINS = HERE / "wheels.txt"
# Jupyter works without its debugger and Jedi's 5,600 files, and we read the fonts without their packages' helpers.
_UNUSED = ("debugpy", "jedi", "parso", "fontpkg", "justmytype")
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice|^ofl\.", re.IGNORECASE)


def install(program: Path, python: Path, scratch: Path) -> list[Part]:
    site = program / SITE
    into = "--quiet", "--python", python, "--target", site
    for_windows = "--python-platform", "x86_64-pc-windows-msvc", "--link-mode", "copy"
    run("uv", "pip", "install", *into, *for_windows, "--require-hashes", "--only-binary", ":all:", "-r", _PINS)
    wheel = _own_wheel(python, scratch)
    try:
        run("uv", "pip", "install", *into, *for_windows, "--no-index", wheel)
    except BuildError as error:
        raise BuildError(f"{_PINS} does not meet pyproject.toml. Run the command at its top.\n{error}") from None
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
