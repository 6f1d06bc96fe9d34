"""Why a file could not be written, as a fault with the remedy that suits the cause."""

import errno
import sys
from pathlib import Path

from .faults import Fault
from .writing import FileInUseError

_LONGEST_WINDOWS_PATH = 259


def disk_fault(error: OSError) -> Fault:
    path = Path(error.filename or "")
    if isinstance(error, FileInUseError):
        return Fault("disk.in_use", file=str(path))
    if _is_too_long(error, path):
        return Fault("disk.too_long", file=str(path))
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return Fault("disk.full", {"folder": path.absolute().parent})
        case errno.EACCES | errno.EPERM | errno.EROFS:
            return Fault("disk.forbidden", {"folder": path.absolute().parent})
        case errno.EISDIR:
            return Fault("disk.folder_in_the_way", file=str(path))
        case errno.EEXIST | errno.ENOTDIR:
            blocking = next(filter(Path.is_file, path.parents), path)
            return Fault("disk.file_in_the_way", file=str(blocking))
    return Fault("disk.failed", {"reason": error.strerror}, str(error.filename or ""))


def _is_too_long(error: OSError, path: Path) -> bool:
    """Windows says only that it cannot find such a path, or that its name is wrong."""
    is_hidden = sys.platform == "win32" and error.errno in (errno.ENOENT, errno.EINVAL)
    return error.errno == errno.ENAMETOOLONG or (is_hidden and len(str(path.absolute())) > _LONGEST_WINDOWS_PATH)
