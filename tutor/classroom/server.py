"""One Tornado process that serves the app to those who have the link."""

import asyncio
import gc
import gzip
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tornado.web import Application, RequestHandler

from ..drawing.typefaces import main_font, second_font
from ..progress.store import Progress
from ..progress.today import Today
from ..screens.session import Materials
from ..urls import in_url
from .guards import LONGEST_MESSAGE, GuardedServer, WithoutLink
from .pages import app_page, closed_page, page_to_project
from .room import Room
from .seat import Seat

_THREADS = 32
_THREAD_TURN = 0.0005  # seconds; at Python's usual 5 ms, a tap waits many times while a robot thinks
_OBJECTS_BETWEEN_SEARCHES = 20_000
_PING_SECONDS = 20  # frees the seat of a tablet that has gone without a word
_WAKE_SECONDS = 0.25  # Ctrl-C does not wake an idle loop on Windows
_OPEN_FILES = 1024
_HTML = "text/html; charset=utf-8"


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

    def prepare(self) -> None:
        """Answers here, so that every method gets the same."""
        content = self._content
        self.set_status(content.status)
        self.set_header("Content-Type", content.media_type)
        self.set_header("Cache-Control", "no-store" if content.media_type == _HTML else "private, max-age=86400")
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
    return _Content.of(font(), "font/ttf")


def serve_app(
    materials: Materials, data_dir: Path, port: socket.socket, on_ready: Callable[[str, str], None], makes_sounds: bool
) -> Progress:
    """Serve until Ctrl-C. `on_ready` gets the link and the page to project. The progress may need a last `sync`."""
    host, number = port.getsockname()[:2]
    room = Room(materials, data_dir, Today(data_dir, host, number))
    link, to_project = (f"http://{in_url(host)}:{number}/{path}?token={room.today.token}" for path in ("", "class"))
    _allow_open_files()
    sys.setswitchinterval(_THREAD_TURN)
    gc.freeze()  # searching the edition and the lessons for garbage would stop every pupil
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    logging.getLogger("tornado").setLevel(logging.ERROR)  # malformed requests are no news to a teacher
    asyncio.run(_serve(_application(room, link, host, makes_sounds), port, lambda: on_ready(link, to_project)))
    room.today_saver.flush()
    return room.progress


def _application(room: Room, link: str, host: str, makes_sounds: bool) -> Application:
    messages, token = room.materials.messages, room.today.token
    page, version = app_page(messages, token, makes_sounds)
    closed = {"content": _Content.of(closed_page(messages).encode(), status=403)}
    return Application(
        [
            (WithoutLink(token), _Fixed, closed),
            ("/", _Fixed, {"content": _Content.of(page.encode())}),
            ("/class", _Fixed, {"content": _Content.of(page_to_project(messages, link, host).encode())}),
            ("/font", _FontFile, {"font": main_font}),
            ("/second-font", _FontFile, {"font": second_font}),
            ("/socket", Seat, {"room": room, "seats": {}, "version": version}),
            (".*", _Fixed, closed),
        ],
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _request: None,
    )


async def _serve(application: Application, port: socket.socket, on_ready: Callable[[], None]) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    server = GuardedServer(application)
    server.add_socket(port)
    with _stop_signals() as signals:
        on_ready()
        while not signals:
            await asyncio.sleep(_WAKE_SECONDS)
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
