"""Saving in a notebook's kernel, which shares the progress file with other kernels."""

import asyncio
import atexit
from contextlib import suppress

from ..progress.store import Progress

_RETRY_SECONDS = 1.0


class Saver:
    """What the file does not take is tried again, without another tap, and when the kernel ends."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._retry: asyncio.TimerHandle | None = None

    def save(self) -> None:
        atexit.unregister(self.save)
        if self._retry:
            self._retry.cancel()
        if self._progress.sync() or self._progress.is_saved:
            return
        atexit.register(self.save)
        with suppress(RuntimeError):  # no kernel
            self._retry = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self.save)
