"""Why a file could not be written, as a fault with the remedy that suits the cause."""

import errno
from pathlib import Path

from .faults import Fault
from .writing import FileInUseError


def disk_fault(error: OSError) -> Fault:
    path = Path(error.filename or "")
    if isinstance(error, FileInUseError):
        return Fault("disk.in_use", file=str(path))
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
