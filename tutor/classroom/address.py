"""Which address and port to listen on, and the links that lead there."""

import errno
import socket
from ipaddress import ip_address
from typing import NamedTuple

from ...pages.network import is_loopback, network_addresses, school_address, school_networks
from ...templates.files.faults import Fault, InputError, quoted
from ..progress.today import Day
from ..urls import in_url

LOOPBACK = "127.0.0.1"
PHONE = "/phone"
_PORTS_TRIED = 50


class Links(NamedTuple):
    """The pupils' token opens the app and the page to project, and the teacher's the rest, on this computer only."""

    host: str
    port: int
    token: str
    teachers_token: str
    code: str

    @classmethod
    def of(cls, day: Day) -> "Links":
        return cls(day.host, day.port, day.token, day.teachers_token, day.code)

    @property
    def is_only_here(self) -> bool:
        """No tablet or phone can follow these links."""
        return is_loopback(self.host)

    @property
    def typed(self) -> str:
        """The pupils' link for a tablet without a camera."""
        return f"{self._place}/{self.code}"

    @property
    def pupils(self) -> str:
        return self._to("", self.token)

    @property
    def projector(self) -> str:
        return self._to("class", self.token)

    @property
    def teacher(self) -> str:
        return self._to("teacher", self.teachers_token)

    @property
    def report(self) -> str:
        return self._to("report", self.teachers_token)

    @property
    def spreadsheet(self) -> str:
        return self._to("report.csv", self.teachers_token)

    def pairing(self, code: str) -> str:
        return f"http://{self._place}{PHONE}?code={code}"

    @property
    def _place(self) -> str:
        return f"{in_url(self.host)}:{self.port}"

    def _to(self, path: str, token: str) -> str:
        return f"http://{self._place}/{path}?token={token}"


def listening_address(written: str | None, classroom: bool) -> str:
    """`written` is the value of --host. Only a classroom may listen beyond loopback."""
    if written is None:
        return _school_address() if classroom else LOOPBACK
    try:
        address = str(ip_address(LOOPBACK if written.lower() == "localhost" else written))
    except ValueError:
        address = None
    if address and is_loopback(address):
        return address
    if not classroom:
        raise InputError([Fault("classroom.host_needs_classroom", {"value": quoted(written)}, key="--host")])
    own = network_addresses()
    if address is None or address not in own:
        values = {"value": quoted(written), "choices": ", ".join([*own, LOOPBACK])}
        raise InputError([Fault("classroom.host_unknown", values, key="--host")])
    return address


def _school_address() -> str:
    """An address that we would not choose takes the teacher's own --host."""
    if address := school_address():
        return address
    real = list(school_networks())
    fault = "classroom.several_networks" if real else "classroom.no_network"
    choices = ", ".join(real or [*network_addresses(), LOOPBACK])
    raise InputError([Fault(fault, {"choices": choices}, key="--classroom")])


def open_port(host: str, first: int, preferred: int | None = None) -> socket.socket:
    """Listen on `first` or one of the ports after it. If the preferred one is among them, it is tried first."""
    ports = range(first, min(first + _PORTS_TRIED, 65536))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in sorted(ports, key=lambda port: port != preferred):
        try:
            listening = socket.create_server((host, port), family=family, backlog=512)
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                continue
            raise
        listening.setblocking(False)
        return listening
    raise InputError([Fault("tutor_cli.no_port", {"least": ports[0], "most": ports[-1]}, key="--port")])
