"""A page's socket. It only carries the conversation, which runs on a thread so that no pupil waits for another."""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..conversation import Reply
from . import guards
from .room import Room, Visit

_PAGE_ID = re.compile(r"[0-9a-f]{32}")
_REFUSED = 4000  # the page goes by the reason that comes with this code


class Seat(WebSocketHandler):
    """Tornado lets it open only from a page of this very server, as it compares the origin with the host."""

    def initialize(self, room: Room, seats: dict[str, "Seat"], version: str) -> None:
        self._room, self._seats, self._version = room, seats, version
        self._page = self.get_query_argument("page", "")
        self._visit: Visit | None = None
        self._pace = guards.Pace()
        self._turn = asyncio.Lock()

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    async def open(self, *_path: str, **_named: str) -> None:
        earlier = self._seats.get(self._page)
        if self.get_query_argument("version", "") != self._version or not _PAGE_ID.fullmatch(self._page):
            return self.close(_REFUSED, "outdated")
        if earlier is None and len(self._seats) >= guards.SEATS:
            return self.close(_REFUSED, "full")
        self._seats[self._page] = self
        self.set_nodelay(True)
        if earlier:
            # Mostly a socket that died unnoticed. A tap that it is still working on goes into the bookmark first.
            earlier.close(_REFUSED, "elsewhere")
            self._turn = earlier._turn
        async with self._turn:
            self._visit = await asyncio.to_thread(Visit, self._room, self._page)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads a socket's next message only when this is done, so nothing piles up."""
        await asyncio.sleep(self._pace.wait())
        with suppress(ValueError, RecursionError, WebSocketClosedError):
            if self._visit:
                replies = self._visit.replies(json.loads(message))
                while written := await self._next(replies):
                    await self.write_message(written)

    async def _next(self, replies: Iterator[Reply]) -> str | None:
        def work() -> str | None:
            reply = next(replies, None)
            return None if reply is None else json.dumps(reply, ensure_ascii=False)

        async with self._turn:
            return await asyncio.to_thread(work) if self._seats.get(self._page) is self else None

    def on_close(self) -> None:
        self._leaving = asyncio.create_task(self._leave())

    async def _leave(self) -> None:
        async with self._turn:
            if self._seats.get(self._page) is self:
                del self._seats[self._page]
            self._visit = None
