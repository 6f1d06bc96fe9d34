"""What other programs do to a progress file."""

import io
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

from robin_hound.tutor.progress.database import FILE_NAME
from robin_hound.web.home.tutor_cli import main

from .waiting import until


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / FILE_NAME, timeout=30)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def kill_in_mid_write(folder):
    before = (folder / FILE_NAME).read_bytes()
    # With so small a cache, the unfinished transaction spills into the file itself.
    writer = """if True:
        import os, signal, sqlite3, sys
        file = sqlite3.connect(sys.argv[1])
        file.execute("PRAGMA cache_size = 1")
        file.execute("UPDATE lessons SET stars = 0")
        file.executemany("INSERT INTO lessons VALUES ('name:Max', ?, 1)", [(str(n),) for n in range(5000)])
        os.kill(os.getpid(), signal.SIGKILL)"""
    assert subprocess.run([sys.executable, "-c", writer, folder / FILE_NAME]).returncode == -signal.SIGKILL
    assert (folder / FILE_NAME).read_bytes() != before


def forget(folder, *options, typed="yes\n"):
    """Returns the exit code."""
    with patch("sys.stdin", io.StringIO(typed)):
        return main([*options, "--data-dir", str(folder)])


def all_bytes(folder):
    """Of every file, also while a server replaces some."""
    return until(lambda: b" " + b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file()), OSError)


def leave_half_written(folder, name):
    """What a kill in mid-write leaves."""
    for place in ("today", "reports"):
        (folder / place).mkdir(exist_ok=True)
        (folder / place / ".0123456789ab.part").write_text(f'{{"nickname": "{name}", "pict', encoding="utf-8")
