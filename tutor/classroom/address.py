"""Which address to listen on. It is read from this computer's interfaces, so nothing is sent or looked up."""

import errno
import re
import socket
from collections.abc import Callable
from ipaddress import ip_address
from typing import NamedTuple

from ...templates.files.faults import Fault, InputError, quoted
from ..urls import in_url

LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 50
# Containers, virtual machines and VPNs, which no tablet in the room can reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|lx[cd]|podman|tap|u?tun|veth|virbr|wg|zt|ppp)|docker|tailscale|v(irtual)?box|vmnet|vmware|vpn", re.I
)


class Links(NamedTuple):
    """The pupils' token opens the app and the page to project, and only the teacher's the rest."""

    host: str
    port: int
    token: str
    teachers_token: str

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

    def _to(self, path: str, token: str) -> str:
        return f"http://{in_url(self.host)}:{self.port}/{path}?token={token}"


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


def network_addresses() -> dict[str, str]:
    """This computer's IPv4 addresses in working networks, each with the name of its interface."""
    import psutil

    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return {
        entry.address: name
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
        if not (is_loopback(entry.address) or ip_address(entry.address).is_link_local)
    }


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def _school_address() -> str:
    """Never one that the internet can reach: that takes the teacher's own --host."""
    own = network_addresses()
    for address, interface in own.items():
        if not ip_address(address).is_global and not _VIRTUAL.search(interface):
            return address
    raise InputError([Fault("classroom.no_network", {"choices": ", ".join([*own, LOOPBACK])}, key="--classroom")])


def open_port(host: str, first: int, preferred: Callable[[int], bool] = lambda _port: False) -> socket.socket:
    """Listen on `first` or one of the ports after it, trying the preferred ones before the others."""
    ports = range(first, min(first + _PORTS_TRIED, 65536))
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in sorted(ports, key=lambda port: not preferred(port)):
        try:
            listening = socket.create_server((host, port), family=family, backlog=512)
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):
                continue
            raise
        listening.setblocking(False)
        return listening
    raise InputError([Fault("tutor_cli.no_port", {"least": ports[0], "most": ports[-1]}, key="--port")])
