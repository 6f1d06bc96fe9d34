"""A file of the errors that a child only saw as Robin tripping."""

import logging
import traceback
from datetime import datetime
from pathlib import Path

from .folders import LOG_NAME, OLD_LOG_NAME

_LARGEST_LOG = 1024 * 1024  # bytes; a class that taps on the same fault must not fill the disk


def log_error(data_dir: Path, error: Exception) -> None:
    """To the terminal only as a last resort: it may be projected, and Windows halts a writer while it is selected."""
    file = data_dir / LOG_NAME
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        if file.exists() and file.stat().st_size > _LARGEST_LOG:
            file.replace(data_dir / OLD_LOG_NAME)
        with file.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        logging.getLogger("robin_hound").error("The tutor failed", exc_info=error)
