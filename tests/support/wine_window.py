"""Run by Windows' Python: does to each Python of the folder given what Windows does when their window is closed."""

import ctypes
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ctypes import c_uint, c_void_p
from pathlib import Path

import psutil

ALL_ACCESS, CLOSING, FOR_EVER = 0x1FFFFF, 2, 0xFFFFFFFF
kernel = ctypes.windll.kernel32
kernel.OpenProcess.restype = kernel.CreateRemoteThread.restype = c_void_p


def close(pid):
    """The handlers run on a new thread of that process, which is ended as soon as they return."""
    process = c_void_p(kernel.OpenProcess(ALL_ACCESS, False, pid))
    handlers = ctypes.windll.kernelbase.CtrlRoutine
    thread = c_void_p(kernel.CreateRemoteThread(process, None, 0, handlers, c_void_p(CLOSING), 0, None))
    kernel.WaitForSingleObject(thread, c_uint(FOR_EVER))
    kernel.TerminateProcess(process, 99)


def is_ours(process):
    with suppress(OSError, psutil.Error, IndexError):
        return Path(process.cmdline()[0]) == Path(sys.argv[1], "program", "python.exe")


pids = [each.pid for each in psutil.process_iter() if is_ours(each)]
assert pids
with ThreadPoolExecutor(len(pids)) as threads:
    list(threads.map(close, pids))
