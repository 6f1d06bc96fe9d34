"""What other programs do to a progress file."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

from robin_hound.tutor.progress.database import FILE_NAME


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
