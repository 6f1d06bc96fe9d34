"""A class joins at once, learns and leaves: python benchmarks/classroom.py [PUPILS]. Exits 1 if a target is missed.

The pupils are scripts on loopback that load the page, its scripts and its pictures, and tap. They draw nothing.
"""

import asyncio
import itertools
import random
import re
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.spec import load_spec
from robin_hound.tutor.classroom.door import SEATS
from robin_hound.tutor.drawing.signs import PICTURES
from robin_hound.tutor.progress.records import Pupil as Record
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.store import Learner, Score

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.classroom_pupil import Pupil
from support.tutor_browser import running_tutor

READY_SECONDS, CLICK_MILLISECONDS, MEMORY_MIB = 30, 200, 2048
LESSONS_EACH = 4
THINKING = (0.5, 1.5)  # seconds before each tap: quicker than any child
LONGEST_LESSON, LONGEST_LEAVING = 300, 120  # seconds


class ThinkingPupil(Pupil):
    def __init__(self, link, seed):
        super().__init__(link)
        self.random = random.Random(seed)

    async def tap(self, action, typed=None):
        await asyncio.sleep(self.random.uniform(*THINKING))
        await super().tap(action, typed)

    async def solve(self, lesson, answers):
        """Errs in about half of the lessons, so that no two records are alike. Returns the stars earned."""
        await self.tap(f"open:{lesson.id}")
        stars = 3
        for number, task in enumerate(lesson.tasks):
            if number or 'data-phase="watch"' in self.scene["html"]:
                await self.tap("go-on" if number else "watch")
            wrong = [answer for answer, verdict in task.scenario.verdicts.items() if not verdict.right]
            if number == 0 and wrong and self.random.random() < 0.5:
                await self.answer(wrong[0])
                broken = task.scenario.verdicts[wrong[0]].broken
                answers.append((task, broken or task.rule, False))
                stars = 2
                if not broken:
                    await self.tap("again")
            await self.answer(task.scenario.right_answers[0])
            answers.append((task, task.rule, True))
        await self.tap("open:")
        return stars


async def attend(pupil, learner, lessons, bell):
    """Returns when the pupil was ready, and the record that the store must then hold."""
    await pupil.join()
    for script in re.findall(r'<script[^>]* src="(/[^"]+)"', pupil.page):
        assert (await pupil.fetch(script)).code == 200
    ready = time.perf_counter() - bell
    await pupil.sign_in(learner)
    answers, stars = [], {}
    for lesson in pupil.random.sample(lessons, LESSONS_EACH):
        stars[lesson.id] = await pupil.solve(lesson, answers)
    # Questions of memory say nothing about a rule, so the tutor does not count them.
    tries = Counter(rule for task, rule, _ in answers if not task.is_recall)
    mistakes = Counter(rule for task, rule, right in answers if not task.is_recall and not right)
    return ready, Record(learner, stars, {rule: Score(tries[rule], mistakes[rule]) for rule in tries})


def added_up(server, measure):
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


async def hold_class(link, server, size, folder):
    spec = load_spec()
    lessons = [lesson for lesson in load_course(spec, load_messages("en")).lessons if lesson.core]
    pupils = [ThinkingPupil(link, seed) for seed in range(size)]
    signs = itertools.combinations(PICTURES, 3)
    learners = [Learner(next(signs), f"Pupil {number // 2}") for number in range(size)]  # each nickname twice
    bell, memory = time.perf_counter(), 0
    lesson = asyncio.gather(*(attend(*each, lessons, bell) for each in zip(pupils, learners, strict=True)))
    async with asyncio.timeout(LONGEST_LESSON):
        while not lesson.done():
            await asyncio.wait([lesson], timeout=2)
            # Resident sizes count shared libraries once for each kernel, so this errs on the high side.
            memory = max(memory, added_up(server, lambda process: process.memory_info().rss) / 2**20)
    ready, expected = zip(*lesson.result(), strict=True)
    cpu, own_cpu = added_up(server, lambda process: sum(process.cpu_times()[:2])), sum(server.cpu_times()[:2])
    for pupil in pupils:
        pupil.leave()
    left = time.perf_counter()
    while server.children() and time.perf_counter() - left < LONGEST_LEAVING:
        await asyncio.sleep(1)

    clicks = [seconds * 1000 for pupil in pupils for seconds in pupil.clicks]
    p95, saved, kernels = statistics.quantiles(clicks, n=20)[-1], read_pupils(folder), len(server.children())
    exact = sum(record in saved for record in expected)
    results = {
        f"ready: first after {min(ready):.1f} s, all {size} after {max(ready):.1f} s": max(ready) <= READY_SECONDS,
        f"{len(clicks)} clicks: median {statistics.median(clicks):.0f} ms, p95 {p95:.0f} ms": p95 <= CLICK_MILLISECONDS,
        f"memory: at most {memory:.0f} MiB in all": memory < MEMORY_MIB,
        f"progress: {exact} of {len(saved)} saved records are exact": exact == len(saved) == size,
        f"kernels: {kernels} left {time.perf_counter() - left:.0f} s after the class": kernels == 0,
    }
    for line, holds in results.items():
        print("ok    " if holds else "MISSED", line)
    print(f"CPU seconds: {own_cpu:.1f} server, {cpu - own_cpu:.1f} kernels, {time.process_time():.1f} scripted pupils")
    return all(results.values())


def main(size):
    if not 1 <= size <= SEATS:
        sys.exit(f"Give from 1 to {SEATS} pupils.")
    with (
        tempfile.TemporaryDirectory() as folder,
        running_tutor(Path(folder), "--classroom", "--host", "127.0.0.1", "--lang", "en") as server,
    ):
        held = asyncio.run(hold_class(server.url, psutil.Process(server.process.pid), size, Path(folder) / "saved"))
    return int(not held)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 30))
