import csv
import errno
import io
import os
import re
import sqlite3
import sys
import zipfile
from contextlib import closing
from unittest.mock import Mock

import pytest

from robin_hound.tutor.progress.database import FILE_NAME
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.store import Learner, Progress
from robin_hound.tutor.progress.today import Day, read_day, write_day
from robin_hound.web.home.tutor_cli import main
from support.paths import FORMAT_1
from support.progress_file import all_bytes, kill_in_mid_write, leave_half_written
from support.tutor_screens import Markup

CLASS = [
    Learner(("fox", "owl", "cup"), "Max"),
    Learner(("owl", "fox", "bag"), "Max"),
    Learner(("paw", "paw", "paw")),
    Learner(("hare", "cup", "cup"), "=1+1"),
    Learner(("boar", "cup", "cup"), "<b>Jörg 李"),
]


@pytest.fixture
def run(tmp_path, capsys, monkeypatch, sqlite_keeps_deleted_text):
    with closing(Progress(tmp_path)) as progress:
        for learner in CLASS:
            progress.record_try(learner, "keep", right=learner != CLASS[0])
            progress.record_try(learner, "crest", right=learner == CLASS[0])
            progress.record_try(learner, "memory", right=True, was_shown=True)
            progress.record_stars(learner, "first-card", 1, was_shown=True)
            progress.save_game(learner, "game", f"game of {learner.id}")

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main([*arguments, "--no-browser", "--data-dir", str(tmp_path)]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(("lang", "mark", "rule"), [("en", ",", "Coat of"), ("de", ";", "Wappen"), ("zh", ",", "盾牌")])
def test_the_report_names_the_hardest_rule_and_keeps_nicknames_as_text(run, tmp_path, lang, mark, rule):
    code, told = run("--report", "--lang", lang)
    assert code == 0 and rule in told.splitlines()[0]
    sheet, page = (file.read_text(encoding="utf-8") for file in sorted((tmp_path / "reports").iterdir()))
    rows = {row[0]: row[4:8] for row in csv.reader(sheet.splitlines(), delimiter=mark)}
    assert sheet[0] == "\ufeff" and rows["'=1+1"] == rows["<b>Jörg 李"] == ["1", "0", "1", "1"]
    shown = Markup(page)
    assert "<b>Jörg 李" in shown.text and shown.values("href").count("#picture-paw") == 2 * 3
    assert all(address.startswith(("data:", "#")) for address in shown.values("href") + shown.values("src"))


@pytest.mark.parametrize("job", ["--report", "--forget-all", "--forget=Max"])
def test_an_unusable_store_is_explained_and_left_alone(run, tmp_path, job):
    file = tmp_path / FILE_NAME
    whole = file.read_bytes()
    with closing(sqlite3.connect(file)) as store:
        store.execute("PRAGMA user_version = 99")
    for content, why in [(file.read_bytes(), "newer"), (whole[:5000], "damaged"), (b"?" * 200, "damaged"), (b"", "No")]:
        file.write_bytes(content)
        code, told = run(job, typed="yes")
        assert (code, file.read_bytes()) == (2, content) and why in told and "delete" not in told.lower()
    file.unlink()
    assert run(job)[0] == 2 and not list(tmp_path.iterdir())


@pytest.mark.parametrize(("name", "index"), [("Eule+Fuchs+Goldbeutel", 1), ("paw paw paw", 2), ("<B>jörg 李", 4)])
def test_a_forgotten_pupil_leaves_no_trace(run, tmp_path, name, index):
    run("--report")
    assert run("--forget", name, "--lang", "de", typed="ja\n")[0] == 0
    assert {pupil.learner for pupil in read_pupils(tmp_path)} == set(CLASS) - {CLASS[index]}
    [file] = (file for file in tmp_path.rglob("*") if file.is_file())
    assert " ".join(CLASS[index].pictures).encode() not in file.read_bytes()


def test_forgetting_needs_one_pupil_and_a_yes(run, tmp_path):
    code, told = run("--forget", "Max", typed="yes")
    assert code == 2 and '"fox+owl+cup"' in told and '"owl+fox+bag of gold"' in told
    assert [run("--forget-all", typed=typed)[0] for typed in ("", "\n", "no")] == [1, 1, 1]
    assert run("--forget=", typed="yes")[0] == 2 and len(read_pupils(tmp_path)) == len(CLASS)
    assert run("--forget-all", typed="yes")[0] == 0 and b"Max" not in (tmp_path / FILE_NAME).read_bytes()


@pytest.mark.parametrize("flag", ["--data-dir", "--spec"])
def test_a_tilde_before_no_users_name_is_told_like_any_wrong_path(tmp_path, monkeypatch, capsys, flag):
    monkeypatch.chdir(tmp_path)
    assert main(["--report", "--no-browser", flag, "~Desktop"]) == 2
    assert "Desktop" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(("job", "left"), [("--report", 5), ("--forget=paw+paw+paw", 4)])
def test_the_records_open_after_a_kill_in_mid_save(run, tmp_path, job, left):
    kill_in_mid_write(tmp_path)
    assert run(job, typed="yes")[0] == 0
    assert [pupil.stars for pupil in read_pupils(tmp_path)] == [{"first-card": 1}] * left


def test_the_records_open_where_a_path_makes_no_uri_for_sqlite(run, monkeypatch):
    # What Windows makes of \\server\share.
    monkeypatch.setattr("pathlib.PurePath.as_uri", lambda path: f"file://server{path}")
    assert [run(job, typed="yes")[0] for job in ("--report", "--forget-all")] == [0, 0]


def test_forgetting_reaches_the_days_bookmarks_and_keeps_the_link(run, tmp_path):
    day = Day("::1", 8866, True, bookmarks={str(page): {"learner": CLASS[page].id} for page in (1, 2)})
    write_day(tmp_path, day)
    [file] = (tmp_path / "today").iterdir()
    run("--forget=paw+paw+paw", typed="yes")
    assert "paw" not in file.read_text() and "owl fox bag" in file.read_text()
    run("--forget-all", typed="yes")
    assert "owl" not in file.read_text() and read_day(tmp_path).token == day.token


@pytest.mark.parametrize("job", ["--forget-all", "--forget=<b>Jörg 李"])
def test_forgetting_reaches_what_a_kill_has_left_and_the_log(run, tmp_path, job):
    leave_half_written(tmp_path, "Jörg")
    (tmp_path / "tutor.log").write_text("KeyError: 'Jörg'", encoding="utf-8")
    assert run(job, typed="yes")[0] == 0 and "Jörg".encode() not in all_bytes(tmp_path)


def test_forgetting_all_reaches_those_files_without_a_progress_file_too(run, tmp_path):
    (tmp_path / FILE_NAME).unlink()
    leave_half_written(tmp_path, "Max")
    assert run("--forget-all", typed="yes")[0] == 0 and b"Max" not in all_bytes(tmp_path)


@pytest.mark.parametrize("job", ["--forget-all", "--report"])
def test_a_full_disk_is_named_as_the_cause(run, tmp_path, monkeypatch, job):
    write_day(tmp_path, Day("::1", 8866, True, bookmarks={"page": {"learner": CLASS[0].id}}))
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
    code, told = run(job, typed="yes")
    assert (
        code == 2
        and re.search("disk is full|no more room on the disk", told)
        and "Free some space" in told
        and "None" not in told
    )
    assert len(read_pupils(tmp_path)) == len(CLASS)


def test_forgetting_all_offers_to_delete_what_the_workshop_has_stored(run, tmp_path):
    with zipfile.ZipFile(FORMAT_1 / "workshop.zip") as stored:
        stored.extractall(workshop := tmp_path / "notebooks")
    (own := workshop / "my lesson.ipynb").write_text("{}")
    before = all_bytes(workshop)
    code, told = run("--forget-all", typed="yes\n")
    assert code == 0 and "files were kept" in told and all_bytes(workshop) == before and not read_pupils(tmp_path)
    assert run("--forget-all", typed="no\n")[0] == 1
    assert run("--forget-all", typed="yes\n")[0] == 0
    assert list(workshop.iterdir()) == [own]
