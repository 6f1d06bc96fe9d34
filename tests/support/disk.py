"""A disk that fails in the ways of a user's."""

import errno
import os
from pathlib import Path


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def hold_open(monkeypatch, ending):
    """As a viewer does on Windows: a file whose name ends so can be read, but neither replaced nor deleted."""
    replace, unlink = Path.replace, Path.unlink

    def free(path):
        if str(path).endswith(ending):
            raise PermissionError(errno.EACCES, "Access is denied")
        return path

    monkeypatch.setattr(Path, "replace", lambda draft, target: replace(draft, free(target)))
    monkeypatch.setattr(Path, "unlink", lambda path, missing_ok=False: unlink(free(path), missing_ok))


def refuse_writing(monkeypatch, code=errno.ENOSPC):
    def fsync(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)
