"""Writing to the disk beside the lesson, so that no tap waits for it."""

import atexit
import time
from collections.abc import Callable
from threading import Condition, Thread

_RETRY_SECONDS = 1.0
_LONGEST_WAIT = 3.0


class Saver:
    """Calls `save` on a thread that lives only while there is work, again and again until it returns True.

    Between two saves it rests for `pause` seconds, in which the changes of many taps can gather.
    """

    def __init__(self, save: Callable[[], bool], pause: float = 0) -> None:
        self._save = save
        self._pause = pause
        self._turn = Condition()
        self._asked = self._tried = 0  # nudges so far, and how many of them a finished try has covered
        self._is_running = False

    def nudge(self) -> None:
        with self._turn:
            self._asked += 1
            self._turn.notify_all()
            if not self._is_running:
                self._is_running = True
                atexit.register(self.flush)
                Thread(target=self._run, daemon=True).start()

    def flush(self) -> None:
        """Nudge, and wait a moment for the try that follows."""
        with self._turn:
            self.nudge()
            asked = self._asked
            self._turn.wait_for(lambda: self._tried >= asked, _LONGEST_WAIT)

    def _run(self) -> None:
        while True:
            asked = self._asked
            try:
                is_saved = self._save()
            except BaseException:
                self._is_running = False  # the next nudge starts afresh
                raise
            time.sleep(self._pause)
            with self._turn:
                self._tried = asked
                self._turn.notify_all()
                if not is_saved:
                    self._turn.wait_for(lambda: self._asked > self._tried, _RETRY_SECONDS)
                elif self._asked == asked:
                    self._is_running = False
                    atexit.unregister(self.flush)
                    return
