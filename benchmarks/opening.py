"""Whether the app opens, in real Chromium: python benchmarks/opening.py [LOADS]. Exits with 1 if a target is missed.

First one visit at 50 kB/s, counting the bytes on the wire. Then many loads in a row with the CPU throttled 6 times,
each with an empty cache. A load counts once the first screen has all its pictures and a tap on it has been answered.
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Error

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.network import Network
from support.tutor_browser import Child, chromium, new_page, running_tutor, throttle

BYTES_A_SECOND, LARGEST_VISIT, THROTTLE = 50_000, 1_000_000, 6


def first_visit(browser, link):
    with closing(Network(link, BYTES_A_SECOND)) as network, closing(new_page(browser)) as page:
        started = time.perf_counter()
        child = Child.in_app(page, network.link)
        for place, action in (("signing in", None), ("the map", "guest"), ("the first lesson", "open:first-card")):
            child.tap(*filter(None, [action]))
            page.evaluate("document.fonts.ready.then(() => {})")
            print(f"at 50 kB/s, {place}: {time.perf_counter() - started:.1f} s, {network.downloaded / 1000:.0f} kB")
        return network.downloaded < LARGEST_VISIT


def throttled_load(browser, link):
    """Seconds, or None if it did not open."""
    page = new_page(browser)
    throttle(page, THROTTLE)
    started = time.perf_counter()
    try:
        child = Child.in_app(page, link)
        seconds = time.perf_counter() - started
        child.tap("guest")
    except Error:
        return None
    finally:
        page.context.close()
    return seconds


def main(loads):
    with (
        tempfile.TemporaryDirectory() as folder,
        running_tutor(Path(folder), "--app", "--lang", "de") as server,
        chromium() as browser,
    ):
        is_small = first_visit(browser, server.url)
        opened = list(filter(None, (throttled_load(browser, server.url) for _ in range(loads))))
    print(f"at {THROTTLE}× throttle, {len(opened)} of {loads} loads opened")
    if opened:
        print(f"median {statistics.median(opened):.1f} s, longest {max(opened):.1f} s")
    return int(not is_small or len(opened) < loads)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 50))
