"""One Tornado process that serves the app to those who have the link, one day after another."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...pages.carriers.guards import GuardedServer
from ..lifetime import TICK, stop_signals
from ..progress.database import ProgressFile
from ..progress.error_log import log_error
from ..progress.store import Progress, today
from ..progress.today import Day, clear_earlier_days, read_day
from ..screens.session import Materials
from .address import Links
from .classroom import Classroom
from .robots import Robots
from .routes import application
from .saver import Saver
from .sockets import Sockets

_SAVING_PAUSE = 0.1  # seconds in which the changes of many taps gather
_OPEN_FILES = 1024


class Server:
    """`on_ready` gets each day's links."""

    def __init__(
        self, materials: Materials, data_dir: Path, has_teacher: bool, on_ready: Callable[[Links], None]
    ) -> None:
        file = ProgressFile(data_dir)
        self.progress, self.saver = Progress(file), Saver(file, data_dir)
        self._materials, self._data_dir, self._has_teacher, self._on_ready = materials, data_dir, has_teacher, on_ready
        self._robots = Robots()
        self._changed = asyncio.Event()

    def serve(self, port: socket.socket) -> None:
        """Until Ctrl-C. Some progress may then still be unsaved."""
        _allow_open_files()
        logging.getLogger("tornado").setLevel(logging.ERROR)  # malformed requests are no news to a teacher
        with port:
            asyncio.run(self._serve(port))

    async def _serve(self, port: socket.socket) -> None:
        with stop_signals() as signals:
            while not signals:
                await self._serve_today(port, signals)
        self._robots.stop()

    def begin_day(self, host: str, port: int) -> Classroom:
        with suppress(OSError):
            clear_earlier_days(self._data_dir)
        day = read_day(self._data_dir) or Day(host, port, self._has_teacher)
        day = replace(day, host=host, port=port, has_teacher=self._has_teacher)
        return Classroom(self._materials, self.progress, day, partial(log_error, self._data_dir))

    async def _serve_today(self, port: socket.socket, signals: list[int]) -> None:
        classroom = self.begin_day(*port.getsockname()[:2])
        sockets = Sockets(classroom, self._robots)
        classroom.listeners += [sockets.spread_news, self._changed.set]
        server = GuardedServer(application(sockets, self.saver))
        await self.saver.save(classroom)  # a second start finds the links there
        server.add_socket(port.dup())
        self._on_ready(classroom.links)
        while not signals and today() == classroom.school_class.date:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), TICK)  # some things change by time alone
            classroom.let_time_pass()
            self._changed.clear()
            await self.saver.save(classroom)
            await asyncio.sleep(_SAVING_PAUSE)
        if signals and self._has_teacher:
            sockets.say_goodbye()
        await server.hang_up()
        await self.saver.save(classroom)


def _allow_open_files() -> None:
    """macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
