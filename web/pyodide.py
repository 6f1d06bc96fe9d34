"""Pyodide, the Python that runs in the browser: from npm or from a folder, and only ever the files that we tested."""

import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

from ..templates.files.faults import Fault, InputError

VERSION = "314.0.8"
_SHA_256 = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_PATIENCE = 300  # seconds


def pyodide_files(folder: Path | None) -> dict[str, bytes]:
    """By name. Raises `InputError`."""
    files = _from_npm() if folder is None else _from_folder(folder)
    for name, expected in _SHA_256.items():
        if hashlib.sha256(files.get(name, b"")).hexdigest() != expected:
            values = {"name": name, "version": VERSION}
            if folder is None:
                raise InputError([Fault("site.fault.download_differs", values)])
            fault = "site.fault.differs" if name in files else "site.fault.lacks"
            raise InputError([Fault(fault, values, str(folder), "--pyodide")])
    return files


def _from_folder(folder: Path) -> dict[str, bytes]:
    """npm's archive unpacks into `package`, and `npm install` fills `node_modules`."""
    files = {}
    for place in (folder / "node_modules" / "pyodide", folder / "package", folder):
        for name in _SHA_256:
            with suppress(OSError):
                files[name] = (place / name).read_bytes()
    return files


def _from_npm() -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise InputError([Fault("site.fault.no_npm", {"version": VERSION})])
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--prefer-offline", "--ignore-scripts", "--silent"]
        try:
            subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=_PATIENCE)
            with tarfile.open(Path(scratch) / f"pyodide-{VERSION}.tgz") as archive:
                members = {name: archive.extractfile(f"package/{name}") for name in _SHA_256}
                return {name: member.read() for name, member in members.items() if member}
        except (OSError, KeyError, subprocess.SubprocessError, tarfile.TarError):
            raise InputError([Fault("site.fault.npm_failed", {"version": VERSION})]) from None
