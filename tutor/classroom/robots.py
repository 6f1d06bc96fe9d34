"""The robots think in a process of their own. A thread would take turns with the taps."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE

_YIELDING = 5  # to the server, where both want the same core


class Robots:
    """The process starts with the first work, and again if it has died. It ends when its pipe does."""

    def __init__(self) -> None:
        self._queue = ThreadPoolExecutor(1)  # its thread only waits
        self._process: subprocess.Popen[bytes] | None = None
        self._awaited: set[asyncio.Future[object]] = set()

    def think(self, work: Callable[[], object]) -> "asyncio.Future[object]":
        result = asyncio.wrap_future(self._queue.submit(self._ask, work))
        self._awaited.add(result)
        result.add_done_callback(self._awaited.discard)
        return result

    def _ask(self, work: Callable[[], object]) -> object:
        if self._process is None or self._process.poll() is not None:
            # -P: a file of the user's in the current folder must not stand in for a library.
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        requests, results = self._process.stdin, self._process.stdout
        assert requests and results
        requests.write(pickle.dumps(work))
        requests.flush()
        result = pickle.load(results)
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        for result in self._awaited:
            result.cancel()
        self._queue.shutdown(wait=False, cancel_futures=True)
        if self._process:
            self._process.kill()


def _think_for_the_server() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends the server's Ctrl-C here too
    if sys.platform != "win32":
        os.nice(_YIELDING)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            work = pickle.load(sys.stdin.buffer)
            try:
                result = work()
            except Exception as error:
                result = error
            os.write(sys.stdout.fileno(), pickle.dumps(result))


if __name__ == "__main__":
    _think_for_the_server()
