"""The corner for grown-ups without a browser: whose verbs are whose, and the files that it is given."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from robin_hound.tutor.progress.database import FORMAT
from robin_hound.tutor.screens.app import App
from robin_hound.web.device.visit import DeviceVisit
from support.classroom_pages import ENGLISH
from support.paths import FIXTURES
from support.site import RETURN, SIGN_UP, progress_file, unpack

SAMPLES = sorted(FIXTURES.glob("format-*/progress.sql"))


@pytest.fixture
def visit(tmp_path):
    unpack(ENGLISH.edition, tmp_path)
    visit = DeviceVisit(str(tmp_path), "en", b"", "null")
    yield visit
    visit.file.close()


def tap(visit, *actions):
    for action in actions:
        visit.act(*action.partition(":")[::2])


def load(visit, data):
    """What Robin says, and all that the browser is to store."""
    visit.load(data)
    visit.answer(json.dumps({"step": 0}), lambda reply: None)
    return visit.scene().spoken, visit.file.to_store()


def contents(data):
    with closing(sqlite3.connect(":memory:")) as file:
        file.deserialize(data)
        tables = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        carried = set(tables) - {"keys", "enrolments"}  # which hold nothing of a child's
        return {(table, *row) for table in carried for row in file.execute(f"SELECT * FROM {table}")}


def test_a_screen_keeps_its_verbs_and_the_corner_opens_only_by_its_button(visit, monkeypatch):
    tap(visit, "grown-ups", "leave", "new", "grown-ups")
    assert "picture:fox" in visit.scene().html
    heard = []
    tap(visit, "back", "guest")
    monkeypatch.setattr(App, "act", lambda app, verb, value: heard.append(verb))
    tap(visit, "leave", "grown-ups")
    assert heard == ["leave", "grown-ups"]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.parent.name)
def test_every_format_loads_whole_and_twice_is_as_once(visit, sample):
    tap(visit, "new", "picture:owl", "picture:owl", "picture:owl", "enrol:Mia", "sign-in", "grown-ups")
    data = progress_file(sample)
    for _ in range(2):
        said, stored = load(visit, data)
        assert said.startswith("The file is loaded.")
        stars = {row for row in contents(data) if row[0] != "passwords"}  # here is no teacher to look one up
        assert contents(stored) == stars | {("learners", "pictures:owl owl owl", "owl owl owl", "Mia")}


def test_a_child_whose_sign_is_taken_is_named_and_gives_nobody_their_stars(visit):
    tap(visit, *SIGN_UP[:-1], "enrol:Mia", "sign-in", "grown-ups")
    said, stored = load(visit, progress_file(SAMPLES[2]))
    assert "but one child (Jörg 李" in said
    assert contents(stored) == {("learners", RETURN.removeprefix("learner:"), "fox cup paw", "Mia")}


def test_a_bad_file_is_told_and_changes_nothing(visit):
    good = progress_file(SAMPLES[-1])
    tap(visit, "grown-ups")
    for data, told in (
        (b"", "holds no stars"),
        (b"%PDF-1.4" * 100, "holds no stars"),
        (progress_file(SAMPLES[-1], "PRAGMA application_id = 7"), "holds no stars"),
        (good + bytes(10_000_000), "too large"),
        (good[: len(good) // 2], "damaged"),
        (progress_file(SAMPLES[-1], "DROP TABLE games"), "damaged"),
        (progress_file(SAMPLES[-1], "UPDATE lessons SET stars = 'many'"), "damaged"),
        (progress_file(SAMPLES[-1], "UPDATE lessons SET stars = 67"), "damaged"),
        (progress_file(SAMPLES[-1], "UPDATE rules SET mistakes = 99"), "damaged"),
        (progress_file(SAMPLES[-1], f"PRAGMA user_version = {FORMAT + 1}"), "newer"),
    ):
        said, stored = load(visit, data)
        assert told in said and "nothing was changed" in said and stored is None


def test_no_changed_byte_trips_the_corner(visit):
    good, chance = progress_file(SAMPLES[-1]), random.Random(1)
    tap(visit, "grown-ups")
    for place in chance.sample([place for place, byte in enumerate(good) if byte], 150):
        said, _ = load(visit, good[:place] + chance.randbytes(1) + good[place + 1 :])
        assert "The file is loaded" in said or "nothing was changed" in said
