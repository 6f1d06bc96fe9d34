"""Serving desks' screens to those who have the link. It has threads of its own, so it also runs in a notebook."""

import asyncio
import json
import logging
import secrets
import socket
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import ip_address
from typing import Any, NamedTuple
from urllib.parse import urlencode

from tornado.httputil import HTTPServerRequest
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ...templates.wording.messages import Messages
from ..carriers.guards import GuardedServer, WithToken
from ..conversation import Reply
from .conversation import PIECE, DeskConversation
from .desk import Desk, DeskScreen
from .page import closed_page, desk_page

MOST_PAGES = 30
_PULSE = 2.0  # seconds; a page that hears nothing for long takes the server for dead
_PING_SECONDS = 20
_CLOSED_ON_PURPOSE = 4000


class Room(NamedTuple):
    """A page of the server. `title` is the key of a message."""

    title: str
    style: str
    make_screen: Callable[[Desk], DeskScreen]


class _Stopped(BaseException):
    """Ends long work at its next step. No screen catches it."""


class DeskServer:
    """`rooms` go by their address, such as "" or "workshop". `port` is listening, and is closed at the end.

    A page reloads when `messages` gives others than it began with. `gone` is the key of what a page says when the
    server has stopped, or its link is wrong. `documents` are pages without a screen, made anew for each visit.
    An address may say with `for=` what its page is about. A document is given that, and a screen finds it on its desk.
    """

    def __init__(
        self,
        port: socket.socket,
        rooms: Mapping[str, Room],
        messages: Callable[[], Messages],
        on_error: Callable[[Exception], None],
        gone: str = "desk.offline",
        documents: Mapping[str, Callable[[str], str]] | None = None,
    ) -> None:
        self.rooms, self.messages, self.on_error, self.gone = rooms, messages, on_error, gone
        self._documents = documents or {}
        self.token = secrets.token_urlsafe(16)
        address, number = port.getsockname()[:2]
        self.host = f"[{address}]:{number}" if ":" in address else f"{address}:{number}"
        self.hosts = {self.host, f"localhost:{number}"} if ip_address(address).is_loopback else {self.host}
        self.pages: set[_Socket] = set()
        self.worker = ThreadPoolExecutor(1)  # one, so that screens need no locks
        self.stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, args=[port], daemon=True)

    def link(self, room: str = "") -> str:
        return f"http://{self.host}/{room}?token={self.token}"

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Waits for the action that is being carried out, so a screen of this server must not call it."""
        self.stopping.set()
        self._thread.join()

    def _run(self, port: socket.socket) -> None:
        logging.getLogger("tornado.general").setLevel(logging.ERROR)  # malformed requests are no news to a teacher
        port.setblocking(False)
        with port, self.worker:
            asyncio.run(self._serve(port))

    async def _serve(self, port: socket.socket) -> None:
        inside: list[Any] = []
        for name, room in self.rooms.items():
            given = {"server": self, "name": name, "room": room}
            inside += [(f"/{name}", _Page, given), (f"/socket-{name}", _Socket, given)]
        inside += [(f"/{name}", _Document, {"server": self, "make": make}) for name, make in self._documents.items()]
        application = Application(
            [(_FromHere(self), inside), (".*", _Closed, {"server": self})],
            websocket_max_message_size=PIECE * 3 // 2,
            websocket_ping_interval=_PING_SECONDS,
            log_function=lambda _request: None,
        )
        server = GuardedServer(application)
        server.add_socket(port)
        while not self.stopping.is_set():
            await asyncio.sleep(0.1)
        await server.hang_up()


class _FromHere(WithToken):
    """Another site may lead its own name to this address, or send a visitor's browser here."""

    def __init__(self, server: DeskServer) -> None:
        super().__init__(server.token)
        self._hosts = server.hosts

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        own = f"http://{request.host}"
        is_ours = request.host in self._hosts and request.headers.get("Origin", own) == own
        return super().match(request) if is_ours else None


class _Closed(RequestHandler):
    def initialize(self, server: DeskServer) -> None:
        self.server = server

    async def prepare(self) -> None:
        messages = self.server.messages()
        self.set_status(403)
        self.deliver(closed_page(messages, messages.text(self.server.gone)))

    def deliver(self, page: str) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        self.finish("" if self.request.method == "HEAD" else page)


class _Page(_Closed):
    def initialize(self, server: DeskServer, name: str, room: Room) -> None:  # type: ignore[override]
        self.server, self._name, self._room = server, name, room

    async def prepare(self) -> None:
        messages, room = self.server.messages(), self._room
        query = {"token": self.server.token, "for": self.get_query_argument("for", "", strip=False)}
        address = f"socket-{self._name}?{urlencode(query)}"
        self.deliver(
            desk_page(messages, messages.text(room.title), room.style, address, messages.text(self.server.gone))
        )


class _Document(_Closed):
    def initialize(self, server: DeskServer, make: Callable[[str], str]) -> None:  # type: ignore[override]
        self.server, self._make = server, make

    async def prepare(self) -> None:
        subject = self.get_query_argument("for", "", strip=False)
        self.deliver(await asyncio.get_running_loop().run_in_executor(self.server.worker, self._make, subject))


class _Socket(WebSocketHandler):
    def initialize(self, server: DeskServer, name: str, room: Room) -> None:
        self._server, self._room = server, room
        self._loop = asyncio.get_running_loop()
        self._conversation: DeskConversation | None = None

    def open(self, *args: str, **kwargs: str) -> None:
        self._server.pages.add(self)
        if len(self._server.pages) > MOST_PAGES:
            self.close()

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads the next message only when this is done."""
        with suppress(ValueError, RecursionError):
            work = self._loop.run_in_executor(self._server.worker, self._reply, json.loads(message))
            while not (await asyncio.wait([work], timeout=_PULSE))[0]:
                self._send({"progress": None})
            if self._conversation and self._conversation.desk.messages is not self._server.messages():
                self.close(_CLOSED_ON_PURPOSE, "outdated")
            elif reply := work.result():
                self._send(reply)

    def _reply(self, message: object) -> Reply | None:
        with suppress(_Stopped):
            self._check_running()
            if self._conversation is None:
                desk = Desk(self._server.messages(), self._on_step)
                desk.subject = self.get_query_argument("for", "", strip=False)
                try:
                    screen = self._room.make_screen(desk)
                except Exception as error:
                    self._server.on_error(error)
                    return {"notice": desk.messages.text("desk.error")}
                self._conversation = DeskConversation(desk, screen, self._server.on_error)
            return self._conversation.reply(message)
        return None

    def _check_running(self) -> None:
        if self._server.stopping.is_set():
            raise _Stopped

    def _on_step(self, done: int, total: int) -> None:
        self._check_running()
        self._loop.call_soon_threadsafe(self._send, {"progress": [done, total]})

    def _send(self, reply: Reply) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(json.dumps(reply)).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def on_close(self) -> None:
        self._server.pages.discard(self)
        if self._conversation:
            self._conversation.desk.leave()
