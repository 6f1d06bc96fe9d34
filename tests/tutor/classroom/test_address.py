import socket
from types import SimpleNamespace

import psutil
import pytest

from robin_hound.templates.files.faults import InputError
from robin_hound.tutor.classroom.address import listening_address, open_port


def test_the_address_is_the_schools_and_only_for_a_classroom(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.2", "eth1": "169.254.0.9", "wlan0": "10.1.0.7"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in own.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in own})
    assert listening_address(None, classroom=True) == "10.1.0.7"
    assert listening_address("172.17.0.1", classroom=True) == "172.17.0.1"
    assert listening_address(None, classroom=False) == listening_address("localhost", classroom=False) == "127.0.0.1"
    with pytest.raises(InputError, match="Use --classroom"):
        listening_address("10.1.0.7", classroom=False)
    with pytest.raises(InputError, match="choose from: 172"):
        listening_address("0.0.0.0", classroom=True)
    del entries["wlan0"]
    with pytest.raises(InputError, match="No school network"):
        listening_address(None, classroom=True)


def test_a_port_that_was_served_today_comes_first_and_a_busy_one_is_passed_over():
    with open_port("127.0.0.1", 21700) as busy:
        first = busy.getsockname()[1]
        with (
            open_port("127.0.0.1", first) as next_one,
            open_port("127.0.0.1", first, lambda n: n == first + 9) as known,
        ):
            assert first < next_one.getsockname()[1] < known.getsockname()[1] == first + 9
