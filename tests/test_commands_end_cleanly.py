"""The installed commands when they are stopped, or have nowhere to write."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a shell")
COMMANDS = ("robin-hound", "rh-print", "rh-site", "rh-tutor")


def run(tmp_path, line, hook=""):
    """`hook` is Python that runs before the command does."""
    (tmp_path / "sitecustomize.py").write_text(f"import os, signal, sys\n{hook}")
    environment = {**os.environ, "PYTHONPATH": str(tmp_path), "PATH": str(Path(sys.executable).parent)}
    return subprocess.run(f"exec {line}", shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("module", ["robin_hound.engine", "robin_hound.templates", "argparse"])
def test_ctrl_c_during_the_imports_gives_no_traceback(tmp_path, command, module):
    hook = f"""
class Finder:
    def find_spec(self, name, *more):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
"""
    done = run(tmp_path, f"{command} --help", hook)
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "")


@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_being_told_to_end_while_writing_leaves_no_file(tmp_path, ending):
    hook = f"signal.signal(signal.{ending}, signal.SIG_DFL)\nos.fsync = lambda _: os.kill(os.getpid(), signal.{ending})"
    done = run(tmp_path, "rh-print --reprint fox --lang en", hook)
    assert (done.returncode, done.stderr) == (1, "Stopped. No half-written file was left behind.\n")
    assert list((tmp_path / "output").iterdir()) == []


@pytest.mark.parametrize("closing", [">&-", "2>&-", ">&- 2>&-"])
def test_a_closed_stream_does_not_stop_the_work(tmp_path, closing):
    done = run(tmp_path, f"rh-print --reprint fox {closing}")
    assert (done.returncode, done.stderr, len(list((tmp_path / "output").iterdir()))) == (0, "", 1)
    assert [run(tmp_path, f"{command} --help {closing}").returncode for command in COMMANDS] == [0, 0, 0, 0]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that takes nothing")
def test_an_unwritable_stdout_is_not_blamed_on_the_files(tmp_path):
    done = run(tmp_path, "rh-print --reprint fox >/dev/full")
    assert (done.returncode, done.stderr, len(list((tmp_path / "output").iterdir()))) == (1, "", 1)
