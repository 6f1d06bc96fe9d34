"""One Tornado process that serves the app to those who have the link."""

import asyncio
import gc
import gzip
import logging
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tornado.web import Application, RequestHandler

from ..drawing.typefaces import main_font, second_font
from ..progress.folders import REPORT_PREFIX
from ..progress.report_files import spreadsheet
from ..progress.report_page import report_page
from ..progress.store import Progress
from ..screens.session import Materials
from .address import Links
from .guards import LONGEST_MESSAGE, GuardedServer, WithToken
from .live import Role
from .pages import SOCKETS, closed_page, stage_page
from .room import Room
from .seat import Seat, Seats, teachers_cookie

_THREADS = 32
_THREAD_TURN = 0.0005  # seconds; at Python's usual 5 ms, a tap waits many times while a robot thinks
_OBJECTS_BETWEEN_SEARCHES = 20_000
_PING_SECONDS = 20  # frees the seat of a tablet that has gone without a word
_WAKE_SECONDS = 0.25  # Ctrl-C does not wake an idle loop on Windows
_OPEN_FILES = 1024
_HTML, _CSV, _FONT = "text/html; charset=utf-8", "text/csv; charset=utf-8", "font/ttf"


class _Content(NamedTuple):
    body: bytes
    packed: bytes
    media_type: str
    status: int

    @classmethod
    def of(cls, body: bytes, media_type: str = _HTML, status: int = 200) -> "_Content":
        return cls(body, gzip.compress(body, 6), media_type, status)


class _Fixed(RequestHandler):
    def initialize(self, content: _Content) -> None:
        self._content = content

    def prepare(self) -> Awaitable[None] | None:
        """Answers here, so that every method gets the same."""
        self._deliver(self._content)
        return None

    def _deliver(self, content: _Content) -> None:
        self.set_status(content.status)
        self.set_header("Content-Type", content.media_type)
        self.set_header("Cache-Control", "private, max-age=86400" if content.media_type == _FONT else "no-store")
        self.set_header("Connection", "close")  # or each tablet would hold on to idle ones
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(b"" if self.request.method == "HEAD" else content.packed if takes_gzip else content.body)


class _FontFile(_Fixed):
    """Made when it is first asked for, as most classes never need the second."""

    def initialize(self, font: Callable[[], bytes]) -> None:  # type: ignore[override]
        self._content = _font_content(font)


@cache
def _font_content(font: Callable[[], bytes]) -> _Content:
    return _Content.of(font(), _FONT)


class _TeachersPage(_Fixed):
    def initialize(self, content: _Content, links: Links) -> None:  # type: ignore[override]
        super().initialize(content)
        name, path = teachers_cookie(links.port), SOCKETS["projector"]
        self.set_cookie(name, links.teachers_token, path=path, httponly=True, samesite="Strict")


class _ReportFile(_Fixed):
    """As it stands at this moment."""

    def initialize(self, room: Room, is_page: bool) -> None:  # type: ignore[override]
        self._room, self._is_page = room, is_page

    async def prepare(self) -> None:
        if not self._is_page:
            name = f"{REPORT_PREFIX}{self._room.materials.messages.code}.csv"
            self.set_header("Content-Disposition", f'attachment; filename="{name}"')
        self._deliver(await asyncio.to_thread(self._written))

    def _written(self) -> _Content:
        report = self._room.report()
        return (
            _Content.of(report_page(report, date.today()).encode())
            if self._is_page
            else _Content.of(spreadsheet(report), _CSV)
        )


def serve_app(
    materials: Materials, data_dir: Path, port: socket.socket, on_ready: Callable[[Links], None], has_teacher: bool
) -> Progress:
    """Serve until Ctrl-C. The progress may need a last `sync`."""
    host, number = port.getsockname()[:2]
    room = Room(materials, data_dir, host, number, has_teacher)
    _allow_open_files()
    sys.setswitchinterval(_THREAD_TURN)
    gc.freeze()  # searching the edition and the lessons for garbage would stop every pupil
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    logging.getLogger("tornado").setLevel(logging.ERROR)  # malformed requests are no news to a teacher
    asyncio.run(_serve(Seats(room), port, lambda: on_ready(room.links)))
    room.today_saver.flush()
    return room.progress


def _application(seats: Seats) -> Application:
    room = seats.room
    messages, links = room.materials.messages, room.links

    def stage(role: Role, path: str, handler: type[_Fixed] = _Fixed, **more: object) -> list[Any]:
        # Thirty tablets must not all make sounds.
        page, version = stage_page(messages, role, links, makes_sounds=not room.has_teacher)
        socket_route = SOCKETS[role], Seat, {"seats": seats, "role": role, "version": version}
        return [(path, handler, {"content": _Content.of(page.encode()), **more}), socket_route]

    for_pupils = [*stage("tablet", "/"), ("/font", _FontFile, {"font": main_font})]
    for_pupils += [("/second-font", _FontFile, {"font": second_font})]
    for_teacher = []
    if room.has_teacher:
        for_pupils += stage("projector", "/class")
        for_teacher += stage("desk", "/teacher", _TeachersPage, links=links)
        for_teacher += [("/report", _ReportFile, {"room": room, "is_page": True})]
        for_teacher += [(r"/report\.csv", _ReportFile, {"room": room, "is_page": False})]
    return Application(
        [
            (WithToken(links.token), for_pupils),
            (WithToken(links.teachers_token), for_teacher),
            (".*", _Fixed, {"content": _Content.of(closed_page(messages).encode(), status=403)}),
        ],
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _request: None,
    )


async def _serve(seats: Seats, port: socket.socket, on_ready: Callable[[], None]) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    server = GuardedServer(_application(seats))
    server.add_socket(port)
    with _stop_signals() as signals:
        on_ready()
        while not signals:
            await asyncio.sleep(_WAKE_SECONDS)
            seats.room.school_class.free_abandoned_seats()
            seats.go_round()  # for what changes by time alone
    await server.hang_up()


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Collects Ctrl-C and its kin. Closing the terminal's window is how many teachers stop a program."""
    heard: list[int] = []
    known = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in known if signal.getsignal(number) != signal.SIG_IGN}
    for number in before:
        signal.signal(number, lambda caught, _frame: heard.append(caught))
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _allow_open_files() -> None:
    """macOS starts a program with 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
