"""What a visitor may do: nothing without the link, and with it no more than a child's tablet needs."""

import asyncio
import secrets
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPServerRequest
from tornado.iostream import IOStream
from tornado.routing import Matcher
from tornado.web import Application

MOST_PAGES = 200
MOST_TEACHERS_PAGES = 20  # apart, so that a full room never locks the teacher out
MOST_CONNECTIONS = 450  # with the pages that are loading; Windows' event loop fails at 512
LONGEST_MESSAGE = 8 * 1024  # bytes
_SECONDS_TO_ASK = 10


def is_same(shown: str, secret: str) -> bool:
    """Nothing is the same as no secret."""
    return bool(secret) and secrets.compare_digest(shown.encode(errors="replace"), secret.encode(errors="replace"))


def is_from_this_computer(request: HTTPServerRequest, listening_on: str) -> bool:
    """By the connection's own address. No header counts."""
    return request.remote_ip in ("127.0.0.1", "::1", listening_on)


class WithToken(Matcher):
    """A route for the requests that carry this token."""

    def __init__(self, token: str) -> None:
        self.token = token.encode()

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        shown = request.query_arguments.get("token", [])
        return {} if any(secrets.compare_digest(each, self.token) for each in shown) else None


class GuardedServer(HTTPServer):
    """Keeps no connection idle for long, takes no upload, and hangs up when it has too many."""

    def initialize(self, application: Application) -> None:  # type: ignore[override]
        super().initialize(
            application,
            idle_connection_timeout=_SECONDS_TO_ASK,
            body_timeout=_SECONDS_TO_ASK,
            max_body_size=LONGEST_MESSAGE,
            max_buffer_size=32 * LONGEST_MESSAGE,
        )
        self._streams: list[IOStream] = []

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams = [each for each in self._streams if not each.closed()]
        if len(self._streams) >= MOST_CONNECTIONS:
            stream.close()
            return
        self._streams.append(stream)
        super().handle_stream(stream, address)

    async def hang_up(self) -> None:
        """Stop listening, close every connection, and let the work on each come to its end."""
        self.stop()
        for stream in self._streams:
            stream.close()
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=_SECONDS_TO_ASK)
