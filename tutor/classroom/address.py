"""Which address to listen on. It is read from this computer's interfaces and routes, so nothing is sent."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from ...templates.files.faults import Fault, InputError, quoted
from ..progress.today import Day
from ..urls import in_url

LOOPBACK = "127.0.0.1"
_PORTS_TRIED = 50
_FAR_AWAY = "192.0.2.1", 9  # set aside for examples, so only the default route leads there
# Containers, virtual machines and VPNs, which no tablet in the room can reach.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|lx[cd]|podman|tap|u?tun|veth|virbr|wg|zt|ppp)|docker|tailscale|v(irtual)?box|vmnet|vmware|vpn", re.I
)
# Windows calls them all "Ethernet 2". Their makers show in the hardware address: VirtualBox, VMware, OpenVPN, Cisco,
# Fortinet and GlobalProtect.
_VIRTUAL_HARDWARE = ("0a-00-27", "00-50-56-c0", "00-ff", "00-05-9a", "00-09-0f", "02-50-41")


class Links(NamedTuple):
    """The pupils' token opens the app and the page to project, and only the teacher's the rest."""

    host: str
    port: int
    token: str
    teachers_token: str

    @classmethod
    def of(cls, day: Day) -> "Links":
        return cls(day.host, day.port, day.token, day.teachers_token)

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
    """Never one that the internet can reach, and no guess between two: those take the teacher's own --host."""
    own = network_addresses()
    real = [address for address, name in own.items() if not ip_address(address).is_global and not _is_virtual(name)]
    if len(real) > 1 and (routed := _address_of_default_route()) in real:
        return routed
    if len(real) == 1:
        return real[0]
    fault = "classroom.several_networks" if real else "classroom.no_network"
    raise InputError([Fault(fault, {"choices": ", ".join(real or [*own, LOOPBACK])}, key="--classroom")])


def _is_virtual(interface: str) -> bool:
    """A tunnel has no hardware address at all."""
    import psutil

    entries = psutil.net_if_addrs()[interface]
    hardware = [entry.address.lower().replace(":", "-") for entry in entries if entry.family == psutil.AF_LINK]
    return not hardware or hardware[0].startswith(_VIRTUAL_HARDWARE) or bool(_VIRTUAL_NAME.search(interface))


def _address_of_default_route() -> str:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_FAR_AWAY)  # for a datagram this only chooses the route
        return str(probe.getsockname()[0])
    return ""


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
