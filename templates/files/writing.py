"""Writing files so that a failure or Ctrl-C leaves no half-written one."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write each file under a passing name, and rename them only once all are whole on the disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
            drafts[path] = path.with_name(f".{os.urandom(6).hex()}.part")
            with drafts[path].open("xb") as draft:
                draft.write(data)
                draft.flush()
                os.fsync(draft.fileno())
        for path, whole in drafts.items():
            whole.replace(path)
    finally:
        for leftover in drafts.values():
            if os.path.lexists(leftover):
                leftover.unlink()
