"""How a server is told to end, and how one program runs another so that neither loses anything nor stays behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..templates.terminal.window import hear_closing_window

TICK = 0.25  # seconds between a server's looks at its signals, which do not wake an idle loop on Windows
# Set for a child that ends when its input does. Windows has no signal to ask another process with.
FOLLOWS_INPUT = "ROBIN_HOUND_FOLLOWS_INPUT"
_TIME_TO_END = 20  # seconds


@contextmanager
def stop_signals() -> Iterator[list[int]]:
    """Collects Ctrl-C and its kin. Closing the terminal's window is how many teachers stop a program."""
    hear_closing_window()
    heard: list[int] = []
    known = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    before = {number: signal.getsignal(number) for number in known if signal.getsignal(number) != signal.SIG_IGN}
    for number in before:
        signal.signal(number, lambda caught, _frame: heard.append(caught))
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def start_child(module: str, *options: str) -> "subprocess.Popen[str]":
    """A server, with all that it says in `stdout`. It saves and ends when this process does, even by a kill."""
    # -P: a file of the user's in the current folder must not stand in for a library.
    return subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", "-m", module, *options],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, FOLLOWS_INPUT: "1", "PYTHONIOENCODING": "utf-8"},
        start_new_session=True,  # a Ctrl-C of its own would make the end of its input a second signal
    )


def ask_to_stop(child: "subprocess.Popen[str]") -> None:
    assert child.stdin
    child.stdin.close()


def stop_children(*children: "subprocess.Popen[str]") -> None:
    """Waits until they have saved and ended. One that does not is killed."""
    for child in children:
        ask_to_stop(child)
    for child in children:
        try:
            child.wait(_TIME_TO_END)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()


def follow_parent() -> None:
    """The child's side of `start_child`: the end of its input arrives as SIGTERM."""
    if os.environ.pop(FOLLOWS_INPUT, None):
        threading.Thread(target=_end_with_input, daemon=True).start()


def _end_with_input() -> None:
    with suppress(OSError):
        if sys.platform == "win32":
            import _winapi
            import msvcrt

            while True:  # a read that waits would hold up the loading of any DLL that looks at the same pipe
                _winapi.PeekNamedPipe(msvcrt.get_osfhandle(0))
                time.sleep(TICK)
        else:
            os.read(0, 1)
    signal.raise_signal(signal.SIGTERM)
