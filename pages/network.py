"""Where a tablet or a phone in the room finds this computer. Nothing is sent to find that out."""

import re
import socket
from contextlib import suppress
from ipaddress import ip_address

_FAR_AWAY = "192.0.2.1", 9  # set aside for examples, so only the default route leads there
# Containers, virtual machines and VPNs, which no tablet in the room can reach.
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|lx[cd]|podman|tap|u?tun|veth|virbr|wg|zt|ppp)|docker|tailscale|v(irtual)?box|vmnet|vmware|vpn", re.I
)
# Windows calls them all "Ethernet 2". Their makers show in the hardware address: VirtualBox, VMware, OpenVPN, Cisco,
# Fortinet and GlobalProtect.
_VIRTUAL_HARDWARE = ("0a-00-27", "00-50-56-c0", "00-ff", "00-05-9a", "00-09-0f", "02-50-41")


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


def school_networks() -> dict[str, str]:
    """Those that may be the room's, and never one that the internet can reach."""
    own = network_addresses()
    return {address: name for address, name in own.items() if not (ip_address(address).is_global or _is_virtual(name))}


def school_address() -> str | None:
    """Between several, the default route decides. Without one, we do not guess."""
    real = list(school_networks())
    if len(real) > 1 and (routed := _address_of_default_route()) in real:
        return routed
    return real[0] if len(real) == 1 else None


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
