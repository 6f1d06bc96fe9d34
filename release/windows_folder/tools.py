"""The other programs that the build runs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_REMEDIES = {"uv": "Run: pip install uv", "micromamba": "It is conda-forge's package of that name."}


class BuildError(Exception):
    """Its text says what is wrong and what to do."""


def run(program: str | Path, *arguments: str | Path) -> str:
    """Gives the output. A program beside this Python is found without activating its environment."""
    found = shutil.which(program, path=os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]))
    if not found:
        raise BuildError(f"The build needs {program} on the PATH. {_REMEDIES.get(str(program), 'Install it.')}")
    done = subprocess.run([found, *arguments], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"{program} {arguments[0]} failed:\n{done.stderr.strip() or done.stdout.strip()}")
    return done.stdout


def conda_install(prefix: Path, *arguments: str) -> dict[str, Any]:
    """Installs from conda-forge, and gives each package's record by its name."""
    channel = "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "--yes", "--quiet", "--always-copy", "--prefix", prefix, *channel, *arguments)
    records = (json.loads(file.read_bytes()) for file in sorted(prefix.glob("conda-meta/*.json")))
    return {record["name"]: record for record in records}
