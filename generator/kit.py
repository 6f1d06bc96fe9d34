"""From options to files on the disk."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .options import Options

# The rest takes long to import, and --help has no use for it.
if TYPE_CHECKING:
    from .job import Job
    from .kit_files import Kit


def print_kit(options: Options | None = None) -> dict[str, Any]:
    """Write the kit and return what `rh-print --json` prints. Raises `InputError`; notices are logged as warnings."""
    import logging

    from .job import job_for

    job = job_for(options or Options())
    _, kit = produce(job)
    for notice in kit.notices:
        logging.getLogger("robin_hound").warning(notice.describe(job.messages))
    return kit.as_json()


def produce(job: "Job", on_step: Callable[[int, int], None] = lambda done, total: None) -> tuple[list["Job"], "Kit"]:
    """Each game that it came to, and all files. Nothing is written until every file is finished in memory."""
    if job.drawings:
        from .drawings.run import produce_games

        return produce_games(job, job.drawings, on_step)
    from .production import kit_in_memory, write_kit

    return [job], write_kit(job.out, kit_in_memory(job, on_step))
