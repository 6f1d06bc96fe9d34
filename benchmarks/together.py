"""How soon a vote or a move reaches every screen: python benchmarks/together.py. Exits 1 if the target is missed.

Thirty scripted pupils, a projector and the teacher's page go through the short path together, and then play a whole
game at each table. A time runs from the tap until the last screen concerned has the scene and its pictures.
"""

import asyncio
import itertools
import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from robin_hound.engine import make_bot
from robin_hound.engine.simulate import simulate
from robin_hound.templates import load_spec
from robin_hound.tutor.classroom.together.tables import USUAL_TABLE
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from classroom import CLASS, spread

from support.classroom_pupil import Pupil
from support.tutor_browser import running_classroom

MILLISECONDS = 200
ANSWERING = 3  # seconds within which the whole class answers: quicker than any
THINKING = (0.3, 1.0)  # seconds before a move
LONGEST_LESSON = 600  # seconds
chance = random.Random(1)


async def arrival(page, *marks):
    await page.sees(*marks)
    return time.perf_counter()


async def any_answer(pupil, start="answer:"):
    """Returns when it was sent."""
    if picks := [action for action in pupil.actions if action.startswith("pick:")]:
        await pupil.tap(chance.choice(picks))
    sent = time.perf_counter()
    await pupil.send({"step": pupil.scene["step"], "action": chance.choice([a for a in pupil.actions if start in a])})
    return sent


async def lead(teacher, screens, action, *marks):
    sent = time.perf_counter()
    *arrived, _ = await asyncio.gather(*(arrival(page, *marks) for page in screens), teacher.tap(action))
    return max(arrived) - sent


async def count_answers(pupils, counters):
    """`counters` are the pages that count, each with the pattern of its count."""

    async def answer(pupil):
        await asyncio.sleep(chance.uniform(0, ANSWERING))
        sent = await any_answer(pupil)
        await pupil.sees('data-phase="answered"')
        return sent

    async def watch(page, pattern):
        return [await arrival(page, *map(pattern.format, range(least, CLASS + 1))) for least in range(1, CLASS + 1)]

    sent, *counted = await asyncio.gather(asyncio.gather(*map(answer, pupils)), *(watch(*each) for each in counters))
    return [max(arrived) - tapped for tapped, *arrived in zip(sorted(sent), *counted, strict=True)]


async def vote(teacher, projector, pupils, times):
    screens = [projector, *pupils]
    while asking := next((action for action in teacher.actions if action.startswith("ask:")), None):
        times["a question"].append(await lead(teacher, screens, asking, f'data-lesson="{asking.split()[1]}"'))
        if "show" in teacher.actions:
            times["a question"].append(await lead(teacher, screens, "show", 'phase="ask"', 'phase="shown"'))
        times["an answer"] += await count_answers(pupils, [(projector, ">{} / "), (teacher, "Answers: {} of")])
        for _ in range(2):
            times["the tally"].append(await lead(teacher, screens, "tally", 'data-phase="tally"'))
            played = chance.choice([action for action in teacher.actions if action.startswith("play:")])
            times["an answer played out"].append(await lead(teacher, screens, played, 'data-phase="played"'))
    await teacher.tap("end")


async def look(pupil):
    await pupil.send({"step": -1})
    await pupil.reply("scene")


async def next_to_move(table):
    """Once the robots have moved. Nobody, when the game is over."""
    if len(table) < USUAL_TABLE:
        while not any(pupil.phase in ("ask", "won") for pupil in table):
            await asyncio.sleep(0.05)
            await asyncio.gather(*map(look, table))
        await asyncio.gather(*map(look, table))  # so that no robot's move is taken for the next child's
    return next((pupil for pupil in table if pupil.phase == "ask"), None)


async def play(table, times):
    async def shown(pupil):
        await pupil.next_move()
        return time.perf_counter()

    while mover := await next_to_move(table):
        await asyncio.sleep(chance.uniform(*THINKING))
        sent = await any_answer(mover, "answer:give")  # which is always legal
        times["a move"].append(max(await asyncio.gather(*map(shown, table))) - sent)
        times["animation"].append(sum(frame["milliseconds"] for frame in table[-1].scene["frames"]) / 1000)


async def hold_lesson(links):
    pupils, times = [Pupil(links[0]) for _ in range(CLASS)], defaultdict(list)
    teacher, projector = await Pupil(links[1]).join(), await Pupil(links[2]).join()
    for pupil, sign in zip(pupils, itertools.combinations(PICTURES, 3), strict=False):
        await (await pupil.join()).sign_in(Learner(sign))
    async with asyncio.timeout(LONGEST_LESSON):
        await teacher.sees(f"{CLASS} children are here")
        await vote(teacher, projector, pupils, times)
        times["seating the class"] += [await lead(teacher, pupils, "seat", "rh-match")]
        tables = defaultdict(list)
        for pupil in pupils:
            tables[re.search(r"Table (\d+)", pupil.scene["html"])[1]].append(pupil)
        watching = asyncio.create_task(teacher.sees("never"))
        await asyncio.gather(*(play(table, times) for table in tables.values()))
        watching.cancel()
    assert all('data-phase="won"' in pupil.scene["html"] for pupil in pupils)
    return times


def measure():
    with tempfile.TemporaryDirectory() as name:
        with running_classroom(Path(name), "--lang", "en") as running:
            times = asyncio.run(hold_lesson(running.links))
        assert not Path(name, "saved", "tutor.log").exists()
    print(f"       seating the class: {1000 * times.pop('seating the class')[0]:.0f} ms")
    bots = [make_bot("easy")] * USUAL_TABLE
    turns = statistics.median(outcome.turns for outcome in simulate(load_spec().rules, bots, 200).outcomes)
    animation = statistics.mean(times.pop("animation"))
    print(f"       a game between easy bots: {turns:.0f} turns; a move plays for {animation:.1f} s")
    results = {what: spread(seconds) for what, seconds in times.items()}
    for what, (p95, line) in results.items():
        print("      " if p95 <= MILLISECONDS else "MISSED", f"{what}: {line}")
    return all(p95 <= MILLISECONDS for p95, _ in results.values())


if __name__ == "__main__":
    sys.exit(int(not measure()))
