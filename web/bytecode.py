"""Compiling ahead. From source, two thirds of the tutor's start go on compiling Python's library and our code."""

import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .files import STATIC

_PATIENCE = 300  # seconds


def bytecode(pyodide: Mapping[str, bytes], source: Mapping[str, bytes]) -> dict[str, bytes]:
    """The `.pyc` files of all that a start imports, by their paths. Nothing without a Node.js that can run Pyodide."""
    node = shutil.which("node")
    if node is None:
        return {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, data in {**pyodide, **source}.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(data)
        try:
            subprocess.run([node, STATIC / "compile.mjs", scratch], check=True, capture_output=True, timeout=_PATIENCE)
        except (OSError, subprocess.SubprocessError):
            return {}
        compiled = Path(scratch, "compiled")
        return {file.relative_to(compiled).as_posix(): file.read_bytes() for file in sorted(compiled.rglob("*.pyc"))}
