"""Running a pupil's code where the notebook's stop button can reach it."""

import asyncio
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


class Stoppable:
    """Make it in a cell. A JupyterLab may hand widgets' taps to a thread, and only the main one can be interrupted."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        if _is_main_thread():
            with suppress(RuntimeError):  # no kernel
                self._loop = asyncio.get_running_loop()

    def run(self, work: Callable[[], T]) -> T:
        if self._loop is None or _is_main_thread():
            return work()
        result: Future[T] = Future()
        self._loop.call_soon_threadsafe(_run_for, result, work)
        return result.result()


def _run_for(result: Future[T], work: Callable[[], T]) -> None:
    # Between two cells, a kernel ignores the stop button.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        result.set_result(work())
    except BaseException as error:  # the thread that waits must hear of it
        result.set_exception(error)
    finally:
        signal.signal(signal.SIGINT, before)


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
