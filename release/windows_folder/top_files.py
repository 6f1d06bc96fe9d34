"""What a user sees on opening the folder: the launcher, the two commands and the read-mes."""

import tomllib
from pathlib import Path

from .tools import HERE, ROOT

_IN_A_TERMINAL = """\
{python} %*
exit /b %errorlevel%"""
_BY_DOUBLE_CLICK = """\
title Robin Hound
{python} %*
set result=%errorlevel%
rem The window would close before anybody has read what went wrong.
if not %result%==0 pause
exit /b %result%"""
_LAUNCHERS = (
    ("Robin Hound.cmd", "robin-hound", _BY_DOUBLE_CLICK),
    ("rh-print.cmd", "rh-print", _IN_A_TERMINAL),
    ("rh-tutor.cmd", "rh-tutor", _IN_A_TERMINAL),
)


def write(folder: Path) -> None:
    template = (HERE / "launcher.cmd").read_text(encoding="utf-8")
    for name, command, start in _LAUNCHERS:
        text = template.format(start=start.format(python=_python_for(command)))
        (folder / name).write_text(text, encoding="utf-8", newline="\r\n")
    for file in (HERE / "read-mes").iterdir():
        # An older Notepad needs the byte-order mark.
        (folder / file.name).write_text(file.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")


def _python_for(command: str) -> str:
    """What pip's script for this command would run."""
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["scripts"]
    module, function = scripts[command].split(":")
    return f'"%~dp0program\\python.exe" -c "from {module} import {function}; raise SystemExit({function}())"'
