"""An answer that is made once, and the headers that every answer has."""

import gzip
from collections.abc import Awaitable
from typing import NamedTuple

from tornado.web import RequestHandler

HTML, CSV, FONT = "text/html; charset=utf-8", "text/csv; charset=utf-8", "font/ttf"


class Content(NamedTuple):
    body: bytes
    packed: bytes
    media_type: str
    status: int

    @classmethod
    def of(cls, body: bytes, media_type: str = HTML, status: int = 200) -> "Content":
        return cls(body, gzip.compress(body, 6), media_type, status)


class Fixed(RequestHandler):
    def initialize(self, content: Content) -> None:
        self._content = content

    def prepare(self) -> Awaitable[None] | None:
        """Answers here, so that every method gets the same."""
        self._deliver(self._content)
        return None

    def _go_on_to(self, address: str) -> Content:
        self.set_header("Location", address)
        return Content.of(b"", status=303)

    def _deliver(self, content: Content) -> None:
        self.set_status(content.status)
        self.set_header("Content-Type", content.media_type)
        self.set_header("Cache-Control", "private, max-age=86400" if content.media_type == FONT else "no-store")
        self.set_header("Connection", "close")  # or each tablet would hold on to idle ones
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(b"" if self.request.method == "HEAD" else content.packed if takes_gzip else content.body)
