"""A real server through random taps, reloads, kills, deletions and midnights, beside a register kept by the test."""

import asyncio
import copy
import os
import random
import re
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count, permutations

import pytest

from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.running import running_server, tell_to_forget
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.home.tutor_cli import main
from support.calendar import ServersCalendar, next_links
from support.classroom_pages import ENGLISH
from support.classroom_pupil import Pupil
from support.progress_file import all_bytes, forget, leave_half_written
from support.tutor_browser import running_classroom

LESSONS = {name: ENGLISH.course.lesson(name).tasks[0].scenario for name in ("count-steps", "first-gift", "new-robber")}
EVENTS = {"tap": 170, "lead": 30, "reload": 20, "kill": 6, "forget": 3, "remove": 3, "midnight": 3}


@dataclass
class Entry:
    """What the manual says that a child's record holds."""

    stars: dict = field(default_factory=dict)
    answers: Counter = field(default_factory=Counter)  # wrong, found and shown ones
    slips: Counter = field(default_factory=Counter)  # today, with the hints
    given_away: set = field(default_factory=set)  # today
    found: set = field(default_factory=set)  # today, before that

    def is_shown(self, lesson):
        self.given_away |= {lesson} - self.found

    def answer(self, lesson, is_right):
        if not is_right:
            self.answers["wrong"] += 1
            self.slips[lesson] += 1
            return
        was_shown, slips = lesson in self.given_away, self.slips.pop(lesson, 0)
        self.found |= {lesson} - self.given_away
        self.answers["shown" if was_shown else "found"] += 1
        stars = 1 if was_shown or slips > 2 else 2 if slips else 3
        self.stars[lesson] = max(stars, self.stars.get(lesson, 0))


def as_entry(pupil):
    tries, wrong = (sum(score[part] for score in pupil.scores.values()) for part in (0, 1))
    shown = sum(pupil.shown.values())
    return pupil.stars, +Counter(wrong=wrong, shown=shown, found=tries - wrong - shown)


class Tablet(Pupil):
    learner = socket = None

    async def load(self, link):
        if self.socket:
            self.leave()
        self.__init__(link, self.page_id)
        await self.connect()
        await self.send({"step": -1})
        await self.reply("scene")

    async def _fetch_pictures(self):
        pass


class School:
    def __init__(self, folder, calendar, chance, servers):
        self.folder, self.saved, self.calendar, self.chance = folder, folder / "saved", calendar, chance
        self.servers, self.register, self.deleted = servers, {}, []
        self.newcomers = (Learner(sign, f"Child{n}x") for n, sign in zip(count(), permutations(PICTURES, 3)))
        self.start()
        self.teacher, *self.tablets = (Tablet(self.links[0]) for _ in range(4))

    def start(self):
        self.server = self.servers.enter_context(running_classroom(self.folder, prelude=self.calendar.prelude))
        self.links = self.server.links

    async def load_all(self):
        await self.teacher.load(self.links[1])
        for tablet in self.tablets:
            await tablet.load(self.links[0])
            self.note_what_is_shown(tablet)

    def note_what_is_shown(self, tablet):
        html = tablet.scene["html"]
        is_played_out = "rh-vote" in html and (tablet.phase == "played" or "rh-judged" in html)
        if is_played_out or "rh-hinted" in html:
            self.register[tablet.learner].is_shown(re.search(r'data-lesson="([\w-]+)"', html)[1])

    def records(self):
        return {pupil.learner: as_entry(pupil) for pupil in read_pupils(self.saved)}

    def expected(self):
        return {learner: (entry.stars, entry.answers) for learner, entry in self.register.items()}

    def check_files(self):
        left = all_bytes(self.saved)
        assert [name for each in self.deleted for name in (each.nickname, each.id) if name.encode() in left] == []

    def save(self):
        assert tell_to_forget(running_server(self.saved), everybody=False)
        assert self.records() == self.expected()
        self.check_files()

    async def tap(self, starts=("answer", "pick", "hint", "again", "open")):
        tablet = self.chance.choice(self.tablets)
        if "new" in tablet.actions:
            return await self.sign_in(tablet)
        offered = [each for each in tablet.actions if each.startswith(starts)]
        offered = [each for each in offered if not each.startswith("open:") or each[5:] in ("", *LESSONS)]
        if not offered:
            return
        html, entry, action = tablet.scene["html"], self.register[tablet.learner], self.chance.choice(offered)
        await tablet.tap(action)
        lesson, (verb, _, value) = re.findall(r'data-lesson="([\w-]+)"', html), action.partition(":")
        if verb == "hint":
            entry.slips[lesson[0]] += 1
        if verb == "answer":
            scenario = LESSONS[lesson[0]]
            entry.answer(lesson[0], scenario.verdicts[value].right)
            if scenario.question and not scenario.verdicts[value].right and "rh-vote" not in html:
                entry.is_shown(lesson[0])
        self.note_what_is_shown(tablet)

    async def sign_in(self, tablet):
        if tablet.learner in self.register:
            await tablet.come_back(tablet.learner, self.saved)
        else:
            tablet.learner = next(self.newcomers)
            self.register[tablet.learner] = Entry()
            await tablet.sign_in(tablet.learner)
        self.note_what_is_shown(tablet)

    async def order(self, action):
        await self.teacher.send({"step": self.teacher.scene["step"], "action": action})
        await self.teacher.reply("scene")

    async def lead(self):
        for tablet in self.tablets:
            if "new" in tablet.actions:
                await self.sign_in(tablet)
        offered = [each for each in self.teacher.actions if each.startswith(("tally", "play:")) or each == "end"]
        await self.order(self.chance.choice(offered or [f"ask:0 {lesson}" for lesson in LESSONS]))
        await self.load_all()

    async def reload(self):
        await self.chance.choice(self.tablets).load(self.links[0])

    async def kill(self):
        """In the instant after an answer, which is then saved whole or not at all."""
        for tablet in self.tablets:
            if "new" in tablet.actions:
                await self.sign_in(tablet)
        self.save()
        before = copy.deepcopy(self.register)
        await self.tap(starts="answer")
        await asyncio.sleep(self.chance.uniform(0, 0.15))
        self.server.process.kill()
        self.server.process.wait()
        leave_half_written(self.saved, self.tablets[0].learner.nickname)
        if self.records() != self.expected():
            self.register = before
        assert self.records() == self.expected()
        self.start()
        await self.load_all()

    async def forget(self, by_teacher=False):
        await self.order("end")
        await self.load_all()
        self.save()
        if not self.register:
            return
        assert main(["--report", "--no-browser", "--data-dir", str(self.saved)]) == 0
        self.deleted.append(learner := self.chance.choice(sorted(self.register)))
        del self.register[learner]
        if by_teacher:
            await self.order(f"remove:{learner.id}")
        else:
            assert forget(self.saved, "--forget", learner.nickname) == 0
            self.check_files()
        for tablet in (each for each in self.tablets if each.learner == learner):
            for action in (each for each in tablet.actions if each.startswith(("answer", "hint", "short"))):
                await tablet.send({"step": tablet.scene["step"], "action": action})
        self.save()
        await self.load_all()
        assert learner.nickname not in "".join(page.scene["html"] for page in (self.teacher, *self.tablets))

    async def remove(self):
        await self.forget(by_teacher=True)

    async def midnight(self):
        self.calendar.pass_midnight()
        yesterdays, self.links = self.links, next_links(self.server)
        assert not set(yesterdays) & set(self.links)
        for entry in self.register.values():
            entry.slips, entry.given_away, entry.found = Counter(), set(), set()
        await self.load_all()
        assert all("new" in tablet.actions for tablet in self.tablets)


@pytest.mark.parametrize("seed", range(int(os.environ.get("ROBIN_HOUND_SEEDS", "1"))))
def test_every_record_stays_exact_and_no_deleted_name_stays_in_any_file(tmp_path, monkeypatch, seed):
    chance, events = random.Random(seed), list(Counter(EVENTS).elements())
    chance.shuffle(events)

    async def live_through(school):
        await school.load_all()
        for event in events:
            await getattr(school, event)()

    with ExitStack() as servers:
        school = School(tmp_path, ServersCalendar(monkeypatch, tmp_path / "days"), chance, servers)
        asyncio.run(live_through(school))
    assert school.records() == school.expected() and len(school.deleted) > 3
    assert sum(entry.answers.total() for entry in school.register.values()) > 0
    school.check_files()
    assert not (school.saved / "tutor.log").exists() and not (tmp_path / "errors.txt").read_text()
