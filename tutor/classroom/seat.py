"""A page's socket. It only carries the conversation, which runs on a thread so that no pupil waits for another."""

import asyncio
import json
import re
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..conversation import Reply, asks_for_art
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
        self._answering: asyncio.Task[None] | None = None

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
        """Tornado reads the next message only when this is done, so at most one waits for the one being answered."""
        await asyncio.sleep(self._pace.wait())
        with suppress(ValueError, RecursionError, WebSocketClosedError):
            asked = json.loads(message)
            if self._visit and asks_for_art(asked):
                for reply in self._visit.replies(asked):
                    await self._send(reply)
            elif self._visit:
                replies = self._visit.replies(asked)
                if self._answering:
                    await self._answering
                self._answering = asyncio.create_task(self._answer(replies))

    async def _answer(self, replies: Iterator[Reply]) -> None:
        worker = None
        with suppress(WebSocketClosedError):
            while reply := await self._next(replies, worker):
                await self._send(reply)
                worker = self._room.robots if reply.get("scene", {}).get("unfinished") else None

    async def _next(self, replies: Iterator[Reply], worker: Executor | None) -> Reply | None:
        async with self._turn:
            if self._seats.get(self._page) is not self:
                return None
            return await asyncio.get_running_loop().run_in_executor(worker, lambda: next(replies, None))

    async def _send(self, reply: Reply) -> None:
        await self.write_message(json.dumps(reply, ensure_ascii=False))

    def on_close(self) -> None:
        self._leaving = asyncio.create_task(self._leave())

    async def _leave(self) -> None:
        if self._answering:
            await self._answering
        async with self._turn:
            if self._seats.get(self._page) is self:
                del self._seats[self._page]
            self._visit = None
