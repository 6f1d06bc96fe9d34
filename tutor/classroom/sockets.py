"""The open pages of a classroom, each with its socket."""

import asyncio
import re
from collections.abc import Callable
from functools import partial

from ...pages.carriers import guards
from ...pages.carriers.socket import PageSocket
from ...pages.scene import Chore
from .classroom import Classroom, Role
from .robots import Robots

_ID = re.compile(r"[0-9a-f]{32}")
_GATHERING = 0.005  # seconds in which the changes of many taps make one round of the pages
# Seconds between two pieces of news.
_RESTS: dict[Role, float] = {"tablet": 0, "projector": 0.03, "teacher": 0.06, "phone": 0.06}
_ROBOTS_REST = 1.0  # seconds after they have failed


def teachers_cookie(port: int) -> str:
    """Its name. The teacher's page sets it, and by it the projected page of that browser may lead too."""
    return f"robin-hound-teacher-{port}"


def phones_cookie(port: int) -> str:
    return f"robin-hound-phone-{port}"


class Sockets:
    """After each change it tells the pages that are behind, and sets the shared tables' robots thinking."""

    def __init__(self, classroom: Classroom, robots: Robots) -> None:
        self.classroom, self.robots = classroom, robots
        self.open: dict[Role, dict[str, Socket]] = {role: {} for role in _RESTS}  # by page, the tablets first
        self._round: asyncio.TimerHandle | None = None

    def is_full(self, of_teachers: bool) -> bool:
        count = sum(each.is_teachers == of_teachers for pages in self.open.values() for each in pages.values())
        return count >= (guards.MOST_TEACHERS_PAGES if of_teachers else guards.MOST_PAGES)

    def say_goodbye(self) -> None:
        for socket in [each for pages in self.open.values() for each in pages.values()]:
            socket.refuse("ended")

    def spread_news(self) -> None:
        if self._round is None:
            self._round = asyncio.get_running_loop().call_later(_GATHERING, self._go_round)

    def _go_round(self) -> None:
        self._round = None
        for phone in [each for each in self.open["phone"].values() if each.is_unpaired]:
            phone.refuse("closed")
        for pages in self.open.values():
            for socket in pages.values():
                socket.catch_up()
        for chore in self.classroom.new_chores():
            self.robots.think(chore.work).add_done_callback(partial(self._finish, chore))

    def _finish(self, chore: Chore, work: "asyncio.Future[object]") -> None:
        if work.cancelled():
            return
        try:
            with self.classroom.changing():
                chore.finish(work.result())
        except Exception as error:
            self.classroom.on_error(error)
            asyncio.get_running_loop().call_later(_ROBOTS_REST, self.classroom.ask_robots_again)


class Socket(PageSocket):
    def initialize(self, sockets: Sockets, role: Role, version: str) -> None:
        self._sockets, self._role, self._version = sockets, role, version
        self._page = self.get_query_argument("page", "")
        self.rest = _RESTS[role]
        links = sockets.classroom.links
        has_cookie = guards.is_same(self.get_cookie(teachers_cookie(links.port), ""), links.teachers_token)
        may_lead = has_cookie and guards.is_from_this_computer(self.request, links.host)
        self.is_teachers = may_lead if role == "projector" else role != "tablet"
        self._phones_secret = self.get_cookie(phones_cookie(links.port), "")

    @property
    def is_unpaired(self) -> bool:
        return self._role == "phone" and not self._sockets.classroom.pairing.knows(self._phones_secret)

    async def on_message(self, message: str | bytes) -> None:
        if not self.is_unpaired:  # the next round of the pages closes it
            await super().on_message(message)

    def work(self, work: Callable[[], object]) -> "asyncio.Future[object]":
        return self._sockets.robots.think(work)

    def open(self, *_path: str, **_named: str) -> None:
        pages, device = self._sockets.open[self._role], self.get_query_argument("device", self._page)
        has_ids = _ID.fullmatch(self._page) and _ID.fullmatch(device)
        if self.is_unpaired:
            return self.refuse("closed")
        if self.get_query_argument("version", "") != self._version or not has_ids:
            return self.refuse("outdated")
        if earlier := pages.get(self._page):
            earlier.refuse("elsewhere")  # mostly a socket that has died unnoticed
        elif self._sockets.is_full(self.is_teachers):
            return self.refuse("full")
        self.set_nodelay(True)
        self.conversation = self._sockets.classroom.open(self._role, self._page, device, self.is_teachers)
        pages[self._page] = self

    def on_close(self) -> None:
        super().on_close()
        pages = self._sockets.open[self._role]
        if pages.get(self._page) is self:
            del pages[self._page]
            if self._role == "tablet":
                self._sockets.classroom.close(self._page)
