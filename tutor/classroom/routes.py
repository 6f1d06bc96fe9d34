"""What the server answers at each address."""

import gzip
from collections.abc import Awaitable, Callable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from tornado.web import Application, RequestHandler

from ...pages.carriers.guards import LONGEST_MESSAGE, WithToken
from ...pages.typefaces import main_font, second_font
from ..progress.folders import REPORT_PREFIX
from ..progress.report_files import spreadsheet
from ..progress.report_page import report_page
from .address import Links
from .classroom import Classroom, Role
from .documents import SOCKETS, closed_page, stage_page
from .saver import Saver
from .sockets import Socket, Sockets, teachers_cookie

_PING_SECONDS = 20  # frees the place of a tablet that has gone without a word
_HTML, _CSV, _FONT = "text/html; charset=utf-8", "text/csv; charset=utf-8", "font/ttf"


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

    def prepare(self) -> Awaitable[None] | None:
        """Answers here, so that every method gets the same."""
        self._deliver(self._content)
        return None

    def _deliver(self, content: _Content) -> None:
        self.set_status(content.status)
        self.set_header("Content-Type", content.media_type)
        self.set_header("Cache-Control", "private, max-age=86400" if content.media_type == _FONT else "no-store")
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
    return _Content.of(font(), _FONT)


class _TeachersPage(_Fixed):
    def initialize(self, content: _Content, links: Links) -> None:  # type: ignore[override]
        super().initialize(content)
        name, path = teachers_cookie(links.port), SOCKETS["projector"]
        self.set_cookie(name, links.teachers_token, path=path, httponly=True, samesite="Strict")


class _ReportFile(_Fixed):
    """As it stands at this moment."""

    def initialize(self, classroom: Classroom, is_page: bool) -> None:  # type: ignore[override]
        report = classroom.report()
        if is_page:
            self._content = _Content.of(report_page(report, date.today()).encode())
        else:
            self._content = _Content.of(spreadsheet(report), _CSV)
            self.set_header("Content-Disposition", f'attachment; filename="{REPORT_PREFIX}{report.messages.code}.csv"')


class _Commands(RequestHandler):
    """For another `rh-tutor` with this data folder: see `progress/running.py`."""

    def initialize(self, classroom: Classroom, saver: Saver) -> None:
        self._classroom, self._saver = classroom, saver

    def get(self) -> None:
        """Only shows that it runs."""

    async def post(self) -> None:
        if self.get_query_argument("forget") == "everybody":
            self._classroom.forget_everybody()
        if not await self._saver.save(self._classroom):  # which finds who is gone from the progress file
            self.set_status(507)


def application(sockets: Sockets, saver: Saver) -> Application:
    classroom = sockets.classroom
    messages, links, has_teacher = classroom.materials.messages, classroom.links, classroom.school_class.has_teacher

    def stage(role: Role, path: str, handler: type[_Fixed] = _Fixed, **more: object) -> list[Any]:
        # Thirty tablets must not all make sounds.
        page, version = stage_page(messages, role, links, makes_sounds=not has_teacher)
        socket_route = SOCKETS[role], Socket, {"sockets": sockets, "role": role, "version": version}
        return [(path, handler, {"content": _Content.of(page.encode()), **more}), socket_route]

    def closed(path: str, advice: str) -> Any:
        return path, _Fixed, {"content": _Content.of(closed_page(messages, advice).encode(), status=403)}

    for_pupils = [*stage("tablet", "/"), ("/font", _FontFile, {"font": main_font})]
    for_pupils += [("/second-font", _FontFile, {"font": second_font})]
    for_teacher: list[Any] = [("/running", _Commands, {"classroom": classroom, "saver": saver})]
    if has_teacher:
        for_pupils += stage("projector", "/class")
        for_teacher += stage("teacher", "/teacher", _TeachersPage, links=links)
        for_teacher += [("/report", _ReportFile, {"classroom": classroom, "is_page": True})]
        for_teacher += [(r"/report\.csv", _ReportFile, {"classroom": classroom, "is_page": False})]
    return Application(
        [
            (WithToken(links.token), for_pupils),
            (WithToken(links.teachers_token), for_teacher),
            closed("/teacher", "teacher.closed"),
            closed(".*", "classroom.ask"),
        ],
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _request: None,
    )
