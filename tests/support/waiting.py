import time
from contextlib import suppress

import psutil

PATIENCE = 60  # seconds: the machine may be busy


def until(check, *expected_errors, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(*expected_errors):
            if result := check():
                return result
        time.sleep(0.1)
    raise TimeoutError(check)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
