"""Everybody taps anything, closes their tab and comes back, and now and then the server starts again."""

import os
import random
from collections import defaultdict

import pytest

from support.classroom_pages import BEN, MAX, MIA

STEPS = 300
DEVICES = "abcde"
LIKELY = (
    "together",
    "sit",
    "ready",
    "learner",
    "admit",
    "forgot",
    "go-on",
    "yes",
    "here",
    "hand-over",
    "pause:off",
    "pick",
    "answer",
    "end",
)
NEVER = ("speak", "sound", "new", "open", "continue", "short")  # the browser's own, and learning alone


def tap_anything(page, chance):
    if offered := [action for action in page.actions if not action.startswith(NEVER)]:
        page.force(chance.choices(offered, [4 if action.startswith(LIKELY) else 1 for action in offered])[0])


@pytest.mark.parametrize("seed", range(int(os.environ.get("ROBIN_HOUND_SEEDS", "3"))))
def test_nobody_waits_unseen_and_no_sign_is_on_two_devices(school, seed):
    chance = random.Random(seed)
    tablets = [school.pupil(learner, device) for learner, device in zip((MIA, MAX, BEN), DEVICES, strict=False)]
    tablets += [school.open(device=device) for device in DEVICES[2:]]
    for _ in range(STEPS):
        page, luck = chance.choice([school.teacher, *tablets]), chance.random()
        if luck < 0.01:
            school.restart()
        elif page not in school.pages:
            page.load()
        elif luck < 0.06 and page is not school.teacher:
            page.close()
        else:
            tap_anything(page, chance)
        attendance, devices = school.school_class.attendance, defaultdict(set)
        for tablet in attendance.signed_in:
            assert tablet.person in attendance.company(tablet.device)
            for person in attendance.company(tablet.device):
                devices[person.id].add(tablet.device)
        assert all(len(each) == 1 for each in devices.values())
        if "rh-overview" in school.teacher.scene["html"]:
            asking = sum(action.startswith("admit:pictures") for action in school.teacher.actions)
            assert bool(asking) >= any(page.phase == "help" for page in school.pages)
        for table in school.tables.all.values():
            assert not table.is_playing or table.match.game.to_move in table.children
