"""The carrier of a page that a server serves: a WebSocket."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..conversation import Reply
from ..live import LiveConversation
from ..scene import Chore

MESSAGES_A_SECOND, BURST = 30, 100
_REFUSED = 4000  # the page goes by the reason that comes with this code


class Pace:
    """One page's rate of messages. A page that is too quick is slowed down rather than thrown out."""

    def __init__(self) -> None:
        self._due = 0.0  # when its messages so far would have come at the steady rate

    def wait(self) -> float:
        """The seconds for which the next message must wait."""
        now = time.monotonic()
        self._due = max(self._due, now) + 1 / MESSAGES_A_SECOND
        return max(0, self._due - now - BURST / MESSAGES_A_SECOND)


class PageSocket(WebSocketHandler):
    """A subclass sets `conversation` when it opens, and says where chores are done.

    Tornado lets it open only from a page of this very server, as it compares the origin with the host.
    """

    conversation: LiveConversation | None = None
    rest = 0.0  # seconds between two pieces of news

    def prepare(self) -> None:
        self._pace = Pace()
        self._telling: asyncio.Task[None] | None = None
        self._chore: Chore | None = None  # the one that is being done

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def work(self, work: Callable[[], object]) -> "asyncio.Future[object]":
        raise NotImplementedError

    def refuse(self, reason: str) -> None:
        self.conversation = None
        self.close(_REFUSED, reason)

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads the next message only when this is done."""
        with suppress(ValueError, RecursionError, WebSocketClosedError):
            asked = json.loads(message)
            if self.conversation and (reply := self.conversation.reply(asked)):
                await self._send(reply)
        await asyncio.sleep(self._pace.wait())

    def catch_up(self) -> None:
        if self._telling is None and self.conversation and self.conversation.is_behind:
            self._telling = asyncio.create_task(self._tell())

    async def _tell(self) -> None:
        """A slow page misses nothing and holds up nobody: it gets the latest state once it has taken the last."""
        try:
            with suppress(WebSocketClosedError):
                while self.conversation and self.conversation.is_behind:
                    if reply := self.conversation.news():
                        await self._send(reply)
                    await asyncio.sleep(self.rest)
        finally:
            self._telling = None

    def _send(self, reply: Reply) -> "asyncio.Future[None]":
        chore = self.conversation.chore if self.conversation else None
        if chore and chore is not self._chore:
            self._chore = chore
            self.work(chore.work).add_done_callback(lambda work: self._finish(chore, work))
        return self.write_message(json.dumps(reply))

    def _finish(self, chore: Chore, work: "asyncio.Future[object]") -> None:
        if work.cancelled():
            return
        work.exception()  # or asyncio would report one that nobody waits for any more
        if self.conversation and (reply := self.conversation.finish(chore, work.result)):
            with suppress(WebSocketClosedError):
                self._send(reply).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def on_close(self) -> None:
        self.conversation = self._chore = None
