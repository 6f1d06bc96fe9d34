"""From options to files on the disk."""

import logging
from collections.abc import Callable
from typing import Any

from .job import Job, job_for
from .kit_files import Kit
from .options import Options


def print_kit(options: Options | None = None) -> dict[str, Any]:
    """Write the kit and return what `rh-print --json` prints. Raises `InputError`; notices are logged as warnings."""
    job = job_for(options or Options())
    _, kit = produce(job)
    for notice in kit.notices:
        logging.getLogger("robin_hound").warning(notice.describe(job.messages))
    return kit.as_json()


def produce(job: Job, on_step: Callable[[int, int], None] = lambda done, total: None) -> tuple[list[Job], Kit]:
    """Each game that it came to, and all files. Nothing is written until every file is finished in memory."""
    if job.drawings:
        from .class_games.run import produce_games  # the usual kit should not wait for the picture readers

        return produce_games(job, job.drawings, on_step)
    from .production import kit_in_memory, write_kit  # a refused option should not wait for ReportLab

    return [job], write_kit(job.out, kit_in_memory(job, on_step))
