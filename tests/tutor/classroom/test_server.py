import asyncio
import re
import socket
import sys
from types import SimpleNamespace

import psutil
import pytest

from robin_hound.templates.files.faults import InputError
from robin_hound.tutor.classroom.address import listening_address
from robin_hound.tutor.cli import FLAGS, main
from robin_hound.tutor.progress.store import Learner
from support.classroom_pupil import Pupil
from support.paths import ROOT
from support.tutor_browser import RH_TUTOR, running_tutor

SMALL_ROOM = (
    "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (256, 1024));"
    "from robin_hound.tutor.classroom import door; door.SEATS = 2;"
)


def test_the_documented_options_are_the_real_ones():
    page = (ROOT / "docs" / "classroom.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `(--[a-z-]+)` \| (?:`(\w+)` )?\|", page, re.MULTILINE) == list(FLAGS.items())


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


@pytest.mark.parametrize(
    ("arguments", "told"),
    [("--rep", "Did you mean"), ("--app --report", "combined with --app"), ("--report --port 1", "no server")],
)
def test_options_that_make_no_sense_are_refused(arguments, told, capsys):
    assert main(arguments.split()) == 2 and told in capsys.readouterr().err


def test_the_experiments_lie_beside_the_notebook_and_are_kept_once_changed(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("robin_hound.tutor.notebook.lab_server.serve_notebook", lambda *_: None)
    file = tmp_path / "notebooks" / "experiments-en.ipynb"
    assert main(["--data-dir", str(tmp_path)]) == 0 and f"beside it: {file}" in capsys.readouterr().out
    file.write_bytes(changed := file.read_bytes().replace(b"players=2", b"players=3"))
    assert main(["--data-dir", str(tmp_path)]) == 0 and file.read_bytes() == changed


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_the_link_lets_a_pupil_play_and_nothing_more(tmp_path):
    async def visit(link, server):
        stranger = Pupil(link)
        for path in ("/", "/?token=wrong", "/class", "/login", "/voila/static/voila.js", "/api/kernels"):
            assert (await stranger.fetch(path)).code == 403
        assert not server.children()

        pupil, other = await Pupil(link).join(), await Pupil(link).join()
        await pupil.sign_in(Learner(("fox", "owl", "cup"), "Max"))
        assert main(["--report", "--no-browser", "--data-dir", str(tmp_path / "saved")]) == 0
        assert b"not encrypted" in (await pupil.fetch("/class")).body and other.kernel not in pupil.page
        report = tmp_path / "saved" / "reports" / "robin-hound-report-en.html"
        for path in ("/api/kernels", "/api/contents", "/voila/files/app.ipynb", f"/voila/static/{report}", report):
            assert (await pupil.fetch(path)).code in (403, 404)
        assert (await stranger.fetch(f"/api/kernels/{other.kernel}", "DELETE")).code == 403

        pupil.received.clear()
        for channel in ("shell", "control"):
            await pupil.send("execute_request", {"code": f"open('{tmp_path}/ran', 'w')", "silent": False}, channel)
            await pupil.send("shutdown_request", {"restart": False}, channel)
        await pupil.send("comm_open", {"comm_id": "new", "target_name": "jupyter.widget", "data": {}})
        await pupil.tap("open:first-card")
        assert set(pupil.received) <= {"status", "comm_msg"} and not (tmp_path / "ran").exists()

        turned_away = await stranger.knock()
        assert turned_away.code == 503 and b"All seats are taken" in turned_away.body and len(server.children()) == 2
        await other.fetch(f"/voila/api/shutdown/{other.kernel}?{link.partition('?')[2]}", "POST")
        await stranger.join()
        for each in (pupil, other, stranger):
            each.leave()

    command = [*RH_TUTOR[:2], SMALL_ROOM + RH_TUTOR[2]]
    with running_tutor(tmp_path, "--classroom", "--host", "127.0.0.1", command=command) as running:
        server = psutil.Process(running.process.pid)
        assert server.rlimit(psutil.RLIMIT_NOFILE) == (1024, 1024)
        asyncio.run(visit(running.url, server))
