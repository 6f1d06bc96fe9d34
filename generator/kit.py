"""From options to files on the disk."""

from typing import Any

from .options import Options


def print_kit(options: Options | None = None) -> dict[str, Any]:
    """Write the kit and return what `rh-print --json` prints. Raises `InputError`; notices are logged as warnings."""
    # These take long to import, and --help has no use for them.
    import logging

    from .job import job_for
    from .production import produce

    job = job_for(options or Options())
    kit = produce(job)
    for notice in kit.notices:
        logging.getLogger("robin_hound").warning(notice.describe(job.messages))
    return kit.as_json()
