"""Letting pupils in: one kernel each, a few starting at a time, and no more than the room holds."""

import asyncio
import os
from datetime import UTC, datetime, timedelta
from typing import Any

from tornado.web import RequestHandler
from voila.tornado.handler import TornadoVoilaHandler

from .guards import Link

SEATS = 40
_ABANDONED_AFTER = timedelta(seconds=30)  # long enough for a slow tablet to load the page and connect


class Room:
    def __init__(self, link: Link, waiting_page: str, full_page: str) -> None:
        self.link = link
        self.waiting_page = waiting_page
        self.full_page = full_page
        self.queue: set[RequestHandler] = set()  # admitted, but without a kernel yet
        # All starting at once, every child would wait for the last, and those who play would be starved.
        self.starting = asyncio.Semaphore(max(2, os.cpu_count() or 2))

    async def admit(self, visitor: RequestHandler, kernels: Any) -> bool:
        if self._is_full(kernels):
            await self._free_a_seat(kernels)
        if self._is_full(kernels):
            return False
        self.queue.add(visitor)
        return True

    def _is_full(self, kernels: Any) -> bool:
        return len(kernels) + len(self.queue) >= SEATS

    async def _free_a_seat(self, kernels: Any) -> None:
        """A reload can leave a kernel behind, which should keep nobody out until it is culled."""
        for kernel in kernels.list_kernels():
            idle = datetime.now(UTC) - datetime.fromisoformat(kernel["last_activity"])
            is_leaving = kernels.get_kernel(kernel["id"]).shutting_down
            if not kernel["connections"] and idle > _ABANDONED_AFTER and not is_leaving:
                await kernels.shutdown_kernel(kernel["id"], now=True)
                return


class Door(TornadoVoilaHandler):  # type: ignore[misc]
    """The pupils' page."""

    gave_up = False

    async def get(self) -> None:
        room: Room = self.settings["room"]
        self.set_header("Cache-Control", "no-store")
        self.set_cookie(room.link.cookie, room.link.token, httponly=True, samesite="Lax")
        if not await room.admit(self, self.kernel_manager):
            self.set_status(503)
            self.write(room.full_page)
            return
        try:
            self.xsrf_token  # noqa: B018 - sets the cookie with which a closing page ends its kernel
            # Robin shows at once, because a child who queues before a blank page reloads it.
            self.write(room.waiting_page)
            self.flush()
            async with room.starting:
                if not self.gave_up:
                    async for html in self.get_generator():
                        room.queue.discard(self)
                        self.write(html)
                        self.flush()
        finally:
            room.queue.discard(self)

    def on_connection_close(self) -> None:
        self.gave_up = True
        self.settings["room"].queue.discard(self)
        super().on_connection_close()


class FixedPage(RequestHandler):
    def initialize(self, html: str, status: int = 200) -> None:
        self.html = html
        self.status = status

    def prepare(self) -> None:
        """Answers here, so that every method gets the same page."""
        self.set_status(self.status)
        self.set_header("Cache-Control", "no-store")
        self.finish(self.html)
