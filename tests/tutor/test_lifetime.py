"""A server that another program has started, or whose window is closed, saves everything and leaves nothing behind."""

import asyncio
import re
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from robin_hound.tutor.lifetime import start_child, stop_children
from robin_hound.tutor.progress.classes.folders import FIRST
from robin_hound.tutor.progress.store import Progress
from robin_hound.web.home import child
from support.classroom_pupil import MAX, earn_stars
from support.tutor_browser import running_classroom
from support.waiting import has_ended, until

PARENT = """
import sys
from robin_hound.tutor.lifetime import start_child
child = start_child(*sys.argv[1:])
for line in child.stdout:
    print(line, end="", flush=True)
"""
# Windows calls CtrlRoutine on a new thread, and ends the process when it returns. Nothing is saved before that.
CLOSING_WINDOW = """
import ctypes, os, threading, time
from robin_hound.tutor.classroom.saver import Saver
is_closing, save = False, Saver.save
async def save_late(saver, classroom):
    return is_closing and await save(saver, classroom)
Saver.save = save_late
def close():
    global is_closing
    while not os.path.exists("close"):
        time.sleep(0.1)
    is_closing = True
    ctypes.windll.kernelbase.CtrlRoutine(2)
    os._exit(99)
threading.Thread(target=close, daemon=True).start()
"""


def program(kind, lang, folder):
    return child.__name__, kind, lang, "", "127.0.0.1", str(folder), FIRST


def link_of(process):
    return next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))


def test_a_tutor_that_is_stopped_saves_first_and_speaks_any_language(tmp_path):
    with start_child(*program("app", "zh", tmp_path)) as tutor:
        assert re.search("[一-鿿]", next(tutor.stdout))
        asyncio.run(earn_stars(link_of(tutor)))
        stop_children(tutor)
        assert tutor.returncode == 0
    assert Progress(tmp_path).stars(MAX) == {"first-card": 3}


def test_jupyterlab_and_its_kernel_end_when_their_parent_is_killed(tmp_path):
    command = [sys.executable, "-X", "utf8", "-c", PARENT, *program("lab", "en", tmp_path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as parent:
        try:
            link = urlsplit(link_of(parent))
            build_opener(ProxyHandler({})).open(f"http://{link.netloc}/api/kernels?{link.query}", b"{}").close()
            family = psutil.Process(parent.pid).children(recursive=True)
            assert len(family) >= 2
        finally:
            parent.kill()
    until(lambda: all(map(has_ended, family)))


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a closed window is SIGHUP")
def test_closing_the_window_saves_first(tmp_path):
    with running_classroom(tmp_path, prelude=CLOSING_WINDOW) as server:
        asyncio.run(earn_stars(server.url))
        (tmp_path / "close").touch()
        assert server.process.wait(60) == 0
    assert Progress(tmp_path / "saved").stars(MAX) == {"first-card": 3}
