"""One server for a data folder. Another `rh-tutor` finds it by the day's file, which has its address and tokens."""

import http.client
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ...templates.files.faults import Fault, InputError
from .today import Day, read_day

_LOCK_NAME = "tutor.lock"  # the system frees it after a crash
_PATIENCE = 10  # seconds for a server that is just starting, stopping or saving


@contextmanager
def claimed(data_dir: Path) -> Iterator[Day | None]:
    """Gives the day of the server that has this folder, or else None and keeps others out. Raises `InputError`."""
    lock, deadline = FileLock(data_dir / _LOCK_NAME), time.monotonic() + _PATIENCE
    while is_taken(lock):
        day = read_day(data_dir)
        if day and _asked(day, "GET"):
            yield day
            return
        if time.monotonic() > deadline:
            raise InputError([Fault("tutor_cli.no_answer", file=str(data_dir))])
        time.sleep(0.1)
    try:
        yield None
    finally:
        lock.release()


def running_server(data_dir: Path) -> Day | None:
    if not (data_dir / _LOCK_NAME).exists():
        return None
    with claimed(data_dir) as day:
        return day


def tell_to_forget(server: Day, everybody: bool) -> bool:
    """Those who are gone from the progress file, or everybody. True once the server's own files are rid of them."""
    return _asked(server, "POST", f"&forget={'everybody' if everybody else 'deleted'}")


def is_taken(lock: FileLock) -> bool:
    try:
        lock.acquire(timeout=0)
    except Timeout:
        return True
    except (OSError, NotImplementedError):  # lessons also run from a folder that cannot be written or locked
        pass
    return False


def _asked(server: Day, method: str, query: str = "") -> bool:
    connection = http.client.HTTPConnection(server.host, server.port, timeout=_PATIENCE)
    with closing(connection), suppress(OSError, http.client.HTTPException):
        connection.request(method, f"/running?token={server.teachers_token}{query}")
        return connection.getresponse().status == http.client.OK
    return False
