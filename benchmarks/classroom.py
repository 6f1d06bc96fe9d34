"""A class joins at once, learns and leaves: python benchmarks/classroom.py [PUPILS]. Exits 1 if a target is missed.

The pupils are scripts on loopback that load the page, the font and the pictures, and tap. They draw nothing. Five of
them play against four expert robots each, for as long as the others learn, and never wait for an animation. Meanwhile
another program locks the progress file for 12 seconds. Without PUPILS it runs a class of 30, then a school of 150.
Before those, pages open and close again and again, to show that their memory is freed.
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
from pathlib import Path

import psutil

from robin_hound.pages.carriers.guards import MOST_PAGES
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.edition.spec import load_spec
from robin_hound.tutor.progress.records import Pupil as Record
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner, Score
from robin_hound.tutor.screens.lessons.recording import gives_itself_away, topics_of

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.classroom_pupil import Pupil
from support.progress_file import locked
from support.tutor_browser import running_tutor

READY_SECONDS, MEMORY_MIB = 3, 200
CLASS_MILLISECONDS, SCHOOL_MILLISECONDS = 25, 150  # for a tap, at p95
CLASS, SCHOOL, PLAYERS = 30, 150, 5
LOCKED_FROM, LOCKED_FOR = 10, 12  # seconds
LESSONS_EACH = 4
VISITS = 900
CLASSROOM = "--classroom", "--host", "127.0.0.1", "--lang", "en"
THINKING = (0.5, 1.5)  # seconds before each tap: quicker than any child
LONGEST_LESSON = 300  # seconds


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
            outcome = "found"
            if number == 0 and wrong and self.random.random() < 0.5:
                await self.answer(wrong[0])
                broken = task.scenario.verdicts[wrong[0]].broken
                answers += [(topic, "wrong") for topic in topics_of(lesson, task, broken)]
                stars, outcome = (1, "shown") if gives_itself_away(lesson, task, wrong[0]) else (2, "found")
                if not broken:
                    await self.tap("again")
            await self.answer(task.scenario.right_answers[0])
            answers += [(topic, outcome) for topic in topics_of(lesson, task)]
        await self.tap("open:")
        return stars

    async def learn(self, learner, lessons):
        """Returns the record that the store must then hold."""
        await self.sign_in(learner)
        answers, stars = [], {}
        for lesson in self.random.sample(lessons, LESSONS_EACH):
            stars[lesson.id] = await self.solve(lesson, answers)
        tries = Counter(topic for topic, _ in answers)
        mistakes = Counter(topic for topic, outcome in answers if outcome == "wrong")
        shown = Counter(topic for topic, outcome in answers if outcome == "shown")
        scores = {topic: Score(tries[topic], mistakes[topic]) for topic in tries}
        return Record(learner, stars, scores, shown, {lesson for lesson in stars if stars[lesson] == 1})

    async def play_experts(self, learner, lesson):
        """Gives cards away, which is always legal."""
        await self.sign_in(learner)
        for action in ("open:@play", "add", "add", "add", *(f"seat:{seat} expert" for seat in range(1, 5)), "start"):
            await self.tap(action)
        while not lesson.done():
            for start in ("again", "pick:", "answer:give"):
                if offered := [action for action in self.actions if action.startswith(start)]:
                    await self.tap(self.random.choice(offered))
        return Record(learner, {}, {})


async def hold_the_lock(folder):
    def hold():
        with locked(folder):
            time.sleep(LOCKED_FOR)

    await asyncio.sleep(LOCKED_FROM)
    await asyncio.to_thread(hold)


async def hold_class(link, size, folder):
    """Returns the pupils, the seconds until all were ready, and their records."""
    lessons = [lesson for lesson in load_course(load_spec(), load_messages("en")).lessons if lesson.core]
    pupils = [ThinkingPupil(link, seed) for seed in range(size)]
    signs = itertools.combinations(PICTURES, 3)
    seats = [(pupil, Learner(next(signs), f"Pupil {number // 2}")) for number, pupil in enumerate(pupils)]
    async with asyncio.timeout(LONGEST_LESSON):
        bell = time.perf_counter()
        await asyncio.gather(*(pupil.join() for pupil in pupils))
        ready = time.perf_counter() - bell
        lesson = asyncio.gather(*(pupil.learn(learner, lessons) for pupil, learner in seats[PLAYERS:]))
        games = asyncio.gather(*(pupil.play_experts(learner, lesson) for pupil, learner in seats[:PLAYERS]))
        learnt, played, _ = await asyncio.gather(lesson, games, hold_the_lock(folder))
    return pupils, ready, [*learnt, *played]


def spread(seconds):
    """In milliseconds: the 95th percentile, and a line about all."""
    times = [1000 * each for each in seconds]
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    p95 = min(p95, max(times))  # with fewer than 19 samples it is extrapolated
    return p95, f"median {median:.0f} ms, p95 {p95:.0f} ms, longest {max(times):.0f} ms ({len(times)})"


def peak_mib(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) / 1024


def measure(size):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with running_tutor(folder, *CLASSROOM) as running:
            server = psutil.Process(running.process.pid)
            pupils, ready, expected = asyncio.run(hold_class(running.url, size, folder / "saved"))
            memory, cpu = sum(map(peak_mib, (server, *server.children(recursive=True)))), sum(server.cpu_times()[:2])
        saved, errors = read_pupils(folder / "saved"), (folder / "saved" / "tutor.log").exists()
    p95, clicks = spread(seconds for pupil in pupils for seconds in pupil.clicks)
    exact, is_class = sum(record in saved for record in expected), size <= CLASS
    results = {
        f"all {size} ready after {ready:.1f} s": ready <= READY_SECONDS or not is_class,
        f"taps: {clicks}": p95 <= (CLASS_MILLISECONDS if is_class else SCHOOL_MILLISECONDS),
        f"memory: at most {memory:.0f} MiB in all": memory < MEMORY_MIB or not is_class,
        f"progress: {exact} of {len(saved)} saved records are exact": exact == len(saved) == size and not errors,
    }
    for line, holds in results.items():
        print("      " if holds else "MISSED", line)
    print("       until four experts have moved:", spread(each for pupil in pupils for each in pupil.thinking)[1])
    print(f"       the server's CPU time: {cpu:.1f} s\n")
    return all(results.values())


async def come_and_go(link):
    for _ in range(VISITS // CLASS):
        for pupil in await asyncio.gather(*(Pupil(link).join() for _ in range(CLASS))):
            await pupil.tap("guest")
            pupil.leave()


def measure_churn():
    with tempfile.TemporaryDirectory() as name, running_tutor(Path(name), *CLASSROOM) as running:
        server = psutil.Process(running.process.pid)
        before = server.memory_info().rss / 2**20
        asyncio.run(come_and_go(running.url))
        print(f"       {VISITS} pages came and went: from {before:.0f} to at most {peak_mib(server):.0f} MiB")


if __name__ == "__main__":
    sizes = list(map(int, sys.argv[1:])) or [CLASS, SCHOOL]
    if not all(PLAYERS < size <= MOST_PAGES for size in sizes):
        sys.exit(f"Give from {PLAYERS + 1} to {MOST_PAGES} pupils.")
    measure_churn()
    sys.exit(int(not all([measure(size) for size in sizes])))  # noqa: C419 - a miss must not skip the next size
