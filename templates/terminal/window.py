"""Closing the console's window on Windows, which sends no signal that a program could act on in time."""

import signal
import sys
import threading
from functools import cache

_CLOSING = (2, 5, 6)  # the window is closed, the user signs out, the computer shuts down


@cache  # which also keeps the handler alive
def hear_closing_window() -> object:
    """From now on it arrives as SIGTERM, and the program has about five seconds to end."""
    if sys.platform != "win32":
        return None
    import ctypes

    handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
    return handler


def _on_console_event(event: int) -> bool:
    if event in _CLOSING:
        signal.raise_signal(signal.SIGTERM)
        threading.Event().wait()  # Windows ends the process as soon as this returns
    return False
