"""From options to files on the disk."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..templates.faults import Fault
from .options import Options

# Told the steps done and the steps in all.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class KitFile:
    part: str
    path: Path
    data: bytes
    pages: int
    pieces: list[dict[str, Any]]
    sheets: int = 0


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    notices: list[Fault]

    def as_json(self) -> dict[str, Any]:
        return {
            "files": [
                {"part": file.part, "path": str(file.path), "pages": file.pages, "pieces": file.pieces}
                for file in self.files
            ]
        }


def print_kit(options: Options | None = None) -> dict[str, Any]:
    """Write the kit and return what `rh-print --json` prints. Notices are logged as warnings."""
    # These take long to import, and --help has no use for them.
    import logging

    from .job import job_for
    from .production import produce

    job = job_for(options or Options())
    kit = produce(job)
    for notice in kit.notices:
        logging.getLogger("robin_hound").warning(notice.describe(job.messages))
    return kit.as_json()
