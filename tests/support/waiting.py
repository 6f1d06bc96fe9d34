import time
from contextlib import suppress

PATIENCE = 60  # seconds: the machine may be busy


def until(check, *expected_errors, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while time.monotonic() < deadline:
        with suppress(*expected_errors):
            if result := check():
                return result
        time.sleep(0.1)
    raise TimeoutError(check)
