"""What the server answers at each address."""

from datetime import date
from functools import cache
from typing import Any
from urllib.parse import quote

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import Application, RequestHandler

from ...pages.carriers.guards import LONGEST_MESSAGE, WithToken, is_from_this_computer
from ...pages.typefaces import FONT_NAMES, font_data
from ..progress.report_files import spreadsheet
from ..progress.report_page import report_page
from .address import PHONE, Links
from .classroom import Classroom, Role
from .content import CSV, FONT, Content, Fixed
from .documents import SOCKETS, stage_page
from .doors import PhonesDoor, PupilsDoor, PupilsNotices, notice
from .guesses import Guesses
from .saver import Saver
from .sockets import Socket, Sockets, teachers_cookie

_PING_SECONDS = 20  # frees the place of a tablet that has gone without a word
_TEACHERS_PATHS = r"/(?:teacher|report|report\.csv)"


class _OnThisComputer(Matcher):
    def __init__(self, links: Links) -> None:
        self._host = links.host

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return {} if is_from_this_computer(request, self._host) else None


class _FontFile(Fixed):
    """Made when it is first asked for, as most classes need only the main one."""

    def initialize(self, font: str) -> None:  # type: ignore[override]
        self._content = _font_content(font)


@cache
def _font_content(font: str) -> Content:
    return Content.of(font_data(font), FONT)


class _TeachersPage(Fixed):
    def initialize(self, content: Content, links: Links) -> None:  # type: ignore[override]
        super().initialize(content)
        name, path = teachers_cookie(links.port), SOCKETS["projector"]
        self.set_cookie(name, links.teachers_token, path=path, httponly=True, samesite="Strict")


class _ReportFile(Fixed):
    """As it stands at this moment."""

    def initialize(self, classroom: Classroom, is_page: bool) -> None:  # type: ignore[override]
        report = classroom.report()
        if is_page:
            self._content = Content.of(report_page(report, date.today()).encode())
        else:
            self._content = Content.of(spreadsheet(report), CSV)
            self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(report.file_name('csv'))}")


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

    def stage(role: Role) -> tuple[Content, Any]:
        """Its page, and its socket's route."""
        # Thirty tablets must not all make sounds.
        page, version = stage_page(messages, role, links, makes_sounds=not has_teacher)
        socket_route = SOCKETS[role], Socket, {"sockets": sockets, "role": role, "version": version}
        return Content.of(page.encode()), socket_route

    def closed(path: str, heading: str, advice: str) -> Any:
        return path, Fixed, {"content": notice(messages, heading, advice)}

    app, app_socket = stage("tablet")
    for_pupils: list[Any] = [("/", Fixed, {"content": app}), app_socket]
    for_pupils += [(f"/{font}", _FontFile, {"font": font}) for font in FONT_NAMES]
    for_teacher: list[Any] = [("/running", _Commands, {"classroom": classroom, "saver": saver})]
    for_others: list[Any] = [closed(".*", "classroom.closed", "classroom.ask")]
    if has_teacher:
        projected, projected_socket = stage("projector")
        for_pupils += [("/class", Fixed, {"content": projected}), projected_socket]
        own, own_socket = stage("teacher")
        for_teacher += [("/teacher", _TeachersPage, {"content": own, "links": links}), own_socket]
        for_teacher += [("/report", _ReportFile, {"classroom": classroom, "is_page": True})]
        for_teacher += [(r"/report\.csv", _ReportFile, {"classroom": classroom, "is_page": False})]
        phones, phones_socket = stage("phone")
        door = {"guesses": Guesses(links.code), "token": links.token, "notices": PupilsNotices.of(messages)}
        for_others = [(PHONE, PhonesDoor, {"classroom": classroom, "page": phones}), phones_socket]
        for_others += [(".*", PupilsDoor, door)]
    outdated = closed(_TEACHERS_PATHS, "classroom.closed", "teacher.closed")
    return Application(
        [
            (WithToken(links.token), for_pupils),
            (_OnThisComputer(links), [(WithToken(links.teachers_token), for_teacher), outdated]),
            closed(_TEACHERS_PATHS, "teacher.not_here", "teacher.not_here_why"),
            *for_others,
        ],
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_ping_interval=_PING_SECONDS,
        log_function=lambda _request: None,
    )
