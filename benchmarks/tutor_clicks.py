"""Click to repaint in the app over 500 moves in real Chromium.

    python benchmarks/tutor_clicks.py [MOVES]

A signed-in child plays practice puzzles with animations on, so every answer is also written to the disk. A click is
timed from its event to the end of the first frame that shows the server's answer. Exits with 1 if a target is missed.
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.stopwatch import practise, start_timing, timings
from support.tutor_browser import Child, chromium, new_page, running_tutor

TARGET_MILLISECONDS = 60


def main(moves: int) -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_tutor(Path(folder), "--app", "--lang", "en") as server,
        chromium() as browser,
    ):
        page = new_page(browser, motion="no-preference")
        started = time.perf_counter()
        child = Child.in_app(page, server.url)
        ready = time.perf_counter() - started
        child.tap("new", "picture:fox", "picture:owl", "picture:cup", "enrol", "open:practice")
        process = psutil.Process(server.process.pid)
        memory = process.memory_info().rss
        start_timing(child)
        practise(child, moves)
        p95, clicks = timings(child)
        print(f"page ready after   {ready:.1f} s")
        print(f"click to repaint   {clicks}")
        print(f"server memory      {memory / 2**20:.0f} MiB before, {process.memory_info().rss / 2**20:.0f} MiB after")
    return int(p95 > TARGET_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 500))
