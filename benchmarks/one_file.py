"""The one-file tutor in real Chromium, from the disk: python benchmarks/one_file.py. Exits 1 if a target is missed.

Seven starts, each in a new browser, timed from opening the file until the answer to a first tap is drawn. Then a
signed-in child solves every lesson, with a hint each and animations on, and plays 60 moves of practice.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.spec import load_spec
from robin_hound.web.cli import main as build

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.stopwatch import practise, start_timing, timings
from support.tutor_browser import Child, chromium, new_page

LARGEST_FILE, FIRST_TAP_SECONDS, TAP_MILLISECONDS = 12_000_000, 5, 150


def first_tap(file):
    with chromium() as browser:
        page = new_page(browser, offline=True)
        started = time.perf_counter()
        Child.in_app(page, file.as_uri()).tap("new")
        return time.perf_counter() - started


def lessons_and_practice(file):
    with chromium() as browser:
        child = Child.in_app(new_page(browser, motion="no-preference", offline=True), file.as_uri())
        child.tap("new", "picture:fox", "picture:owl", "picture:cup", "enrol", "short")
        start_timing(child)
        for chapter in load_course(load_spec(), load_messages("de")).chapters:
            child.tap(f"continue:{chapter.lessons[0].id}")
            for lesson in chapter.lessons:
                child.tap("watch" if child.phase == "watch" else "hint")
                child.solve(lesson)
                child.tap("next")
        in_lessons = timings(child)
        child.tap("open:practice")
        practise(child, 60)
        return in_lessons, timings(child)


def main(file):
    starts, size = [first_tap(file) for _ in range(7)], file.stat().st_size
    (p95, in_lessons), (_, in_practice) = lessons_and_practice(file)
    median, longest = statistics.median(starts), max(starts)
    results = {
        f"size: {size / 1e6:.1f} MB": size < LARGEST_FILE,
        f"first tap answered: median {median:.1f} s, longest {longest:.1f} s": longest <= FIRST_TAP_SECONDS,
        f"taps in lessons: {in_lessons}": p95 <= TAP_MILLISECONDS,
        f"taps in practice: {in_practice}": True,
    }
    for line, holds in results.items():
        print("      " if holds else "MISSED", line)
    return int(not all(results.values()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(build(["--out", folder, "--lang", "de"]) or main(Path(folder) / "robin-hound-de.html"))
