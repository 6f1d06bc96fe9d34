import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil
import pytest

from robin_hound.templates.files.faults import InputError
from robin_hound.tutor.classroom.address import listening_address, open_port

CARD, VIRTUALBOX, CISCO = "3C-A9-F4-11-22-33", "0A-00-27-00-00-0C", "00-05-9A-3C-7A-00"


@pytest.fixture
def computer(monkeypatch):
    """Has these interfaces, each with its address and hardware address, and a default route. No socket is opened."""

    def have(interfaces, route, down=()):
        def entries(address, hardware):
            return [SimpleNamespace(family=socket.AF_INET, address=address)] + [
                SimpleNamespace(family=psutil.AF_LINK, address=hardware)
            ] * bool(hardware)

        probe = MagicMock()
        probe.__enter__().getsockname.return_value = route, 50000
        probe.__enter__().connect.side_effect = None if route else OSError
        probe.__exit__.return_value = False
        monkeypatch.setattr(socket, "socket", lambda *_: probe)
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: entries(*it) for name, it in interfaces.items()})
        states = {name: SimpleNamespace(isup=name not in down) for name in interfaces}
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return have


def test_the_address_is_the_schools_and_only_for_a_classroom(computer):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "eth1": "169.254.0.9", "wlan0": "10.1.0.7"}
    interfaces = {name: (address, CARD) for name, address in own.items()}
    computer(interfaces, route=None, down=["eth0"])
    assert listening_address(None, classroom=True) == "10.1.0.7"
    assert listening_address("172.17.0.1", classroom=True) == "172.17.0.1"
    assert listening_address(None, classroom=False) == listening_address("localhost", classroom=False) == "127.0.0.1"
    with pytest.raises(InputError, match="Add --classroom"):
        listening_address("10.1.0.7", classroom=False)
    with pytest.raises(InputError, match="its addresses: 172"):
        listening_address("0.0.0.0", classroom=True)
    del interfaces["wlan0"]
    with pytest.raises(InputError, match="No school network"):
        listening_address(None, classroom=True)


@pytest.mark.parametrize(
    ("other", "route"),
    [
        (("192.168.56.1", VIRTUALBOX), "10.1.0.7"),
        (("192.168.56.1", VIRTUALBOX), None),
        (("192.168.137.1", CARD), "10.1.0.7"),  # a hotspot
        (("10.8.0.6", CISCO), "10.8.0.6"),  # a VPN takes the default route
        (("10.8.0.6", None), "10.8.0.6"),
    ],
)
def test_an_adapter_with_a_plain_name_does_not_get_into_the_qr_code(computer, other, route):
    computer({"Ethernet 2": other, "WLAN": ("10.1.0.7", CARD)}, route)
    assert listening_address(None, classroom=True) == "10.1.0.7"


def test_between_two_networks_it_does_not_guess(computer):
    computer({"Ethernet": ("10.0.0.2", CARD), "WLAN": ("10.1.0.7", CARD)}, route=None)
    with pytest.raises(InputError, match=r"several networks: 10\.0\.0\.2, 10\.1\.0\.7"):
        listening_address(None, classroom=True)


def test_a_port_that_was_served_today_comes_first_and_a_busy_one_is_passed_over():
    with open_port("127.0.0.1", 21700) as busy:
        first = busy.getsockname()[1]
        with (
            open_port("127.0.0.1", first) as next_one,
            open_port("127.0.0.1", first, first + 9) as known,
        ):
            assert first < next_one.getsockname()[1] < known.getsockname()[1] == first + 9
