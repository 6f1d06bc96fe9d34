"""The ways in without a token: the code that a child types, and pairing the teacher's phone."""

import secrets
from typing import NamedTuple
from urllib.parse import unquote

from ...pages.carriers.guards import is_same
from ...templates.wording.messages import Messages
from .address import PHONE
from .classroom import Classroom
from .content import Content, Fixed
from .documents import code_field, notice_page, pairing_button
from .guesses import Guesses
from .sockets import phones_cookie

_A_DAY = 24 * 60 * 60


def notice(messages: Messages, heading: str, advice: str, below: str = "", status: int = 403) -> Content:
    return Content.of(notice_page(messages, heading, advice, below).encode(), status=status)


class PupilsNotices(NamedTuple):
    bare: Content
    wrong: Content
    wait: Content

    @classmethod
    def of(cls, messages: Messages) -> "PupilsNotices":
        field = code_field(messages)
        return cls(
            notice(messages, "classroom.welcome", "classroom.type_code", field),
            notice(messages, "classroom.closed", "classroom.try_code", field),
            notice(messages, "classroom.moment", "classroom.tries_again", status=429),
        )


class PupilsDoor(Fixed):
    """Takes the code as the address's end, or from its own field."""

    def initialize(self, guesses: Guesses, token: str, notices: PupilsNotices) -> None:  # type: ignore[override]
        request = self.request
        in_the_field = b"".join(request.query_arguments.get("code", [])).decode(errors="replace")
        verdict = guesses.judge(in_the_field or unquote(request.path), request.remote_ip or "")
        if verdict.is_right:
            self._content = self._go_on_to(f"/?token={token}")
        elif verdict.wait:
            self.set_header("Refresh", verdict.wait)
            self._content = notices.wait
        else:
            self._content = notices.bare if request.uri == "/" else notices.wrong


class PhonesDoor(Fixed):
    """Only its button uses the code up. A link's preview presses none, and a second press finds the phone paired."""

    def initialize(self, classroom: Classroom, page: Content) -> None:  # type: ignore[override]
        messages, pairing, request = classroom.materials.messages, classroom.pairing, self.request
        cookie = phones_cookie(classroom.links.port)
        code = b"".join(request.query_arguments.get("code", [])).decode(errors="replace")
        secret = self.get_cookie(cookie, "")
        if request.method == "POST" and is_same(code, pairing.code):
            with classroom.changing():
                pairing.pair(code, secret)
        if pairing.knows(secret):
            self._content = self._go_on_to(PHONE) if code or request.method == "POST" else page
        elif is_same(code, pairing.code):
            self.set_cookie(cookie, secrets.token_hex(16), path=PHONE, max_age=_A_DAY, httponly=True, samesite="Lax")
            advice = "teacher.phone.no_cookies" if request.method == "POST" else "teacher.phone.can"
            self._content = notice(messages, "teacher.phone.welcome", advice, pairing_button(messages), status=200)
        else:
            self._content = notice(messages, "teacher.phone.unpaired", "teacher.phone.pair_again")
