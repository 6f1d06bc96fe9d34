"""A page's socket. It only carries the conversation, which runs on a thread so that no pupil waits for another."""

import asyncio
import json
import re
import secrets
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..conversation import Reply, asks_for_art
from . import guards
from .live import Role
from .room import Room
from .visit import Visit

_ID = re.compile(r"[0-9a-f]{32}")
_REFUSED = 4000  # the page goes by the reason that comes with this code
_GATHERING = 0.005  # seconds in which the changes of many taps make one round of the pages
_REST: dict[Role, float] = {"tablet": 0, "projector": 0.03, "desk": 0.06}  # seconds between two pieces of news


def teachers_cookie(port: int) -> str:
    """Its name. The teacher's page sets it, and by it the projected page of that browser may lead too."""
    return f"robin-hound-teacher-{port}"


class Seats:
    """The open pages."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.taken: dict[tuple[Role, str], Seat] = {}
        self._told = -1  # the class's revision
        self._round: asyncio.TimerHandle | None = None

    def is_full(self, of_teachers: bool) -> bool:
        taken = sum(seat.is_teachers == of_teachers for seat in self.taken.values())
        return taken >= (guards.TEACHERS_SEATS if of_teachers else guards.SEATS)

    def spread_news(self) -> None:
        if self._round is None and self._told != self.room.school_class.revision:
            self._round = asyncio.get_running_loop().call_later(_GATHERING, self.go_round)

    def go_round(self) -> None:
        self._round, self._told = None, self.room.school_class.revision
        for seat in self.taken.values():
            seat.catch_up()


class Seat(WebSocketHandler):
    """Tornado lets it open only from a page of this very server, as it compares the origin with the host."""

    def initialize(self, seats: Seats, role: Role, version: str) -> None:
        self._seats, self._room, self._role, self._version = seats, seats.room, role, version
        self._page = self.get_query_argument("page", "")
        shown = self.get_cookie(teachers_cookie(self._room.links.port), "").encode(errors="replace")
        has_cookie = secrets.compare_digest(shown, self._room.links.teachers_token.encode())
        self.is_teachers = role == "desk" or (role == "projector" and has_cookie)
        self._visit: Visit | None = None
        self._pace = guards.Pace()
        self._turn = asyncio.Lock()  # for the work on one reply
        self._talking = asyncio.Lock()  # for all replies to one message, so that no news comes between them
        self._telling: asyncio.Task[None] | None = None

    @property
    def _is_current(self) -> bool:
        return self._seats.taken.get((self._role, self._page)) is self

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    async def open(self, *_path: str, **_named: str) -> None:
        earlier, device = self._seats.taken.get((self._role, self._page)), self.get_query_argument("device", self._page)
        if self.get_query_argument("version", "") != self._version or not all(map(_ID.fullmatch, (self._page, device))):
            return self.close(_REFUSED, "outdated")
        if earlier is None and self._seats.is_full(self.is_teachers):
            return self.close(_REFUSED, "full")
        self._seats.taken[self._role, self._page] = self
        self.set_nodelay(True)
        if earlier:
            # Mostly a socket that died unnoticed. A tap that it is still working on goes into the bookmark first.
            earlier.close(_REFUSED, "elsewhere")
            self._turn = earlier._turn
        async with self._turn:
            self._visit = await asyncio.to_thread(self._room.visit, self._role, self._page, device, self.is_teachers)
        self._seats.spread_news()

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
                await self._talking.acquire()
                self._answering = asyncio.create_task(self._answer(replies))

    async def _answer(self, replies: Iterator[Reply]) -> None:
        try:
            await self._say(replies)
        finally:
            self._talking.release()
        self.catch_up()

    def catch_up(self) -> None:
        if self._telling is None and self._is_behind:
            self._telling = asyncio.create_task(self._tell())

    @property
    def _is_behind(self) -> bool:
        return self._visit is not None and self._is_current and self._visit.is_behind

    async def _tell(self) -> None:
        """A slow page misses nothing and holds up nobody: it gets the latest state once it has taken the last."""
        try:
            while self._is_behind:
                async with self._talking:
                    if self._visit and self._is_behind:
                        await self._say(self._visit.news(), self._room.herald)
                await asyncio.sleep(_REST[self._role])
        finally:
            self._telling = None

    async def _say(self, replies: Iterator[Reply], worker: Executor | None = None) -> None:
        with suppress(WebSocketClosedError):
            while reply := await self._next(replies, worker):
                self._seats.spread_news()
                await self._send(reply)
                if not reply.get("scene", {}).get("unfinished"):
                    break
                worker = self._room.robots

    async def _next(self, replies: Iterator[Reply], worker: Executor | None) -> Reply | None:
        async with self._turn:
            if not self._is_current:
                return None
            return await asyncio.get_running_loop().run_in_executor(worker, lambda: next(replies, None))

    async def _send(self, reply: Reply) -> None:
        await self.write_message(json.dumps(reply, ensure_ascii=False))

    def on_close(self) -> None:
        self._leaving = asyncio.create_task(self._leave())

    async def _leave(self) -> None:
        async with self._talking, self._turn:
            self._visit = None
            if self._is_current:
                del self._seats.taken[self._role, self._page]
                if self._role == "tablet":
                    self._room.leave(self._page)
        self._seats.spread_news()
