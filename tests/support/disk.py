"""A disk that fails in the ways of a user's."""

import errno
import os
from pathlib import Path


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def hold_open(monkeypatch, ending):
    """As a viewer does on Windows: a file whose name ends so can be read, but not replaced."""
    replace = Path.replace

    def refusing(draft, target):
        if str(target).endswith(ending):
            raise PermissionError(errno.EACCES, "Access is denied", str(draft), 5, str(target))
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refusing)


def refuse_writing(monkeypatch, code=errno.ENOSPC):
    def fsync(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fsync)
