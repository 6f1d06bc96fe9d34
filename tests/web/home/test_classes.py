"""Several classes on the home page."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta

import pytest

from robin_hound.templates import load_spec
from robin_hound.tutor.notebook.workshop import workshop_notebook
from robin_hound.tutor.progress.classes.folders import ClassFolder, classes_in
from robin_hound.tutor.progress.classes.last_use import note_use, unused_since
from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.store import Learner
from robin_hound.web.home.records import report_document
from support.calendar import Calendar
from support.home import enrol
from support.paths import FORMAT_1
from support.pictures import picture
from support.progress_file import all_bytes
from support.tutor_browser import running_tutor
from support.waiting import until
from support.workshop import Visitor

MAX, LENA = Learner(("fox", "owl", "cup"), "Max"), Learner(("fox", "owl", "cup"), "Lena")
YEAR = 366 * 24 * 3600


def children(folder):
    return {each.name: [pupil.learner.nickname for pupil in read_pupils(each.path)] for each in classes_in(folder)}


def old_release(folder):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / "progress.sqlite3")) as file:
        file.executescript((FORMAT_1 / "progress.sql").read_text(encoding="utf-8"))
    return folder / "progress.sqlite3"


def delete(front, school_class, edition=""):
    front.click(f"classes-choose:{school_class.id}", f"classes-ask:{school_class.id}")
    return front.click(f"classes-delete:{school_class.id}{edition}")


def test_a_parent_is_shown_no_class(laptop):
    enrol(laptop.folder, MAX)
    shown = laptop.open().words + laptop.open("records").words + report_document(laptop.home)
    assert "My class" not in shown and "Your classes" not in shown and "Class:" not in shown


def test_what_an_older_release_saved_is_the_first_class_and_is_not_touched(laptop):
    before = (file := old_release(laptop.folder)).read_bytes()
    laptop.save_edition("Mia", "Lea")
    shutil.copy(FORMAT_1 / "settings.json", laptop.folder)
    laptop.start("en").add_class("2b", LENA)
    front = laptop.open()
    assert "My class" in front.words and front.chosen("edition") == ""
    front.click("classes-choose:.", "classes-rename").choose(classes_name="2a")
    assert (front.chosen("edition"), front.chosen("game")) == ("2b-1.toml", "2")
    assert laptop.start().home.class_name == "2a" and file.read_bytes() == before


def test_a_first_class_without_children_gives_way_and_hands_on_its_edition(laptop):
    laptop.save_edition("Mia")
    laptop.open().choose(edition="2b-1.toml")
    laptop.add_class("2b")
    assert children(laptop.folder) == {"2b": []} and laptop.open().chosen("edition") == "2b-1.toml"


def test_a_name_of_format_1_opens_and_a_lost_name_hides_no_child(laptop):
    added = laptop.add_class("2b", MAX)
    shutil.copy(FORMAT_1 / "class.json", added.path)
    assert children(laptop.folder) == {"Klasse 1/2 二年级": ["Max"]}
    for damaged in (b"", b"[]", b'{"name": 4}'):
        (added.path / "class.json").write_bytes(damaged)
        assert children(laptop.folder) == {added.id: ["Max"]}


@pytest.mark.parametrize("name", ["Klasse 1/2", "二年级", "CON", "..", "=<b>a:b\\*", "😀" * 40])
def test_a_name_is_only_text(laptop, name):
    added = laptop.add_class(name, MAX)
    assert added.path.parent == laptop.folder / "classes" and added.id.isalnum() and ClassFolder.at(added.path) == added
    records = laptop.open("records")
    [(file, table)] = records.downloads
    assert name in records.words and name in table.decode() and "<b>a" not in report_document(laptop.home)
    assert file.replace("-", "").removesuffix(".csv").isalnum()


@pytest.mark.parametrize("name", ["BÄREN 2b", "Ba\u0308ren  ２b ", "Bä\u200bren\u00a02b", "\u200b", "x" * 41])
def test_a_name_that_is_taken_empty_or_too_long_is_refused(laptop, name):
    laptop.add_class("Bären 2b")
    words = laptop.open().click("classes-new").choose(classes_name=name).words
    assert "already" in words or "1 to 40 characters" in words
    assert list(children(laptop.folder)) == ["Bären 2b"]


@pytest.mark.parametrize("doomed", ["2a", "2b"])
def test_deleting_one_class_leaves_the_other_whole(laptop, doomed):
    enrol(laptop.folder, MAX)
    second = laptop.add_class("2b", LENA)
    laptop.home.choose_language("en")
    front = laptop.open().click("classes-choose:.", "classes-rename").choose(classes_name="2a")
    gone, name = (ClassFolder(laptop.folder), b"Max") if doomed == "2a" else (second, b"Lena")
    for trace in ("reports/robin-hound-report-en.csv", "today/2020-01-01.json", "tutor.old.log"):
        (gone.path / trace).parent.mkdir(exist_ok=True)
        (gone.path / trace).write_bytes(name)
    (laptop.folder / "tutor.log").write_bytes(name)
    assert f"“{doomed}” is deleted" in delete(front, gone).words
    assert children(laptop.folder) == ({"2b": ["Lena"]} if doomed == "2a" else {"2a": ["Max"]})
    assert name not in all_bytes(laptop.folder) and b'"language": "en"' in all_bytes(laptop.folder)


def test_a_class_with_a_damaged_file_can_be_deleted(laptop):
    added = laptop.add_class("2b")
    (added.path / "progress.sqlite3").write_bytes(b"no database" * 100)
    delete(laptop.open(), added)
    assert not added.path.exists()


@pytest.fixture
def edition(laptop):
    """A real one of the workshop's, with a notebook."""
    Visitor(laptop.open("workshop").conversation.reply).upload({"Mia.png": picture()}).act("save")
    spec, folder = laptop.home.editions.first_file, laptop.home.editions.folder
    (folder / f"workshop-{spec.stem}-en.ipynb").write_bytes(workshop_notebook(load_spec(spec), laptop.home.messages))
    return spec


def test_an_edition_goes_only_with_the_last_class_that_has_chosen_it(laptop, edition):
    both = []
    for name in ("2a", "2b"):
        both.append(laptop.add_class(name))
        front = laptop.open().choose(edition=edition.name)
    assert "stay until you delete them" in front.click(f"classes-ask:{both[1].id}").words
    front.send(f"classes-delete:{both[1].id}/{edition.name}")
    assert len(children(laptop.folder)) == 2
    delete(front, both[1])
    assert edition.exists()
    delete(front, both[0], f"/{edition.name}")
    assert not [file for file in edition.parent.iterdir() if file.name != ".workshop"]
    assert b"Mia" not in all_bytes(laptop.folder) and not list(laptop.folder.rglob("*.png"))


def test_deleting_the_drawings_takes_the_notebooks_of_their_editions_and_no_others(laptop, edition):
    folder = edition.parent
    (folder / ".ipynb_checkpoints").mkdir()
    shutil.copy(
        next(folder.glob("*.ipynb")), folder / f".ipynb_checkpoints/workshop-{edition.stem}-en-checkpoint.ipynb"
    )
    shutil.copy(next(folder.glob("*.ipynb")), folder / "my lesson.ipynb")
    (folder / "workshop-en.ipynb").write_bytes(workshop_notebook(load_spec(), laptop.home.messages))
    laptop.open("records").click("ask:drawings", "delete:drawings")
    assert {file.name for file in folder.rglob("*.*") if file.is_file()} == {"my lesson.ipynb", "workshop-en.ipynb"}


def test_a_tab_keeps_its_class_whatever_another_chooses_or_deletes(laptop):
    first = laptop.add_class("2a", MAX)
    front, records, stale = laptop.open().click(f"classes-ask:{first.id}"), laptop.open("records"), laptop.open()
    laptop.add_class("2b", LENA)
    assert "Max" in records.click(f"ask:{MAX.id}").words and "Lena" not in records.words
    stale.click("classes-rename")
    front.click(f"classes-delete:{first.id}")
    records.send(f"delete:{MAX.id}")
    stale.send("classes-name:3a")
    assert "no longer there" in records.words and "no longer there" in stale.words
    assert children(laptop.folder) == {"2b": ["Lena"]} and not first.path.exists()


def test_one_lesson_runs_at_a_time_and_no_tab_is_led_into_another_classs(laptop):
    first = laptop.add_class("2a", MAX)
    lesson = laptop.open("class-here")
    link = until(lambda: lesson.values("data-go"))
    second = laptop.add_class("2b", LENA)
    assert "“2a” is running" in laptop.open().words and not laptop.open("learn").values("data-go")
    tab = laptop.open("class-here").click(f"end-class:{first.id}")
    assert until(lambda: tab.values("data-go")) != link and (second.path / "today").exists()
    delete(laptop.open(), second)
    assert not laptop.home.programs.running and not second.path.exists() and children(laptop.folder) == {"2a": ["Max"]}


def test_a_class_that_runs_in_another_window_is_not_deleted(laptop, tmp_path):
    laptop.folder = tmp_path / "saved"
    added = laptop.start().add_class("2b", MAX)
    with running_tutor(tmp_path, "--app", "--class", "2B"):
        assert "running in another window" in delete(laptop.open(), added).words
    assert children(laptop.folder) == {"2b": ["Max"]}


def test_after_a_year_deleting_is_offered_despite_a_copy_and_a_look_at_the_report(laptop, monkeypatch):
    calendar = Calendar(monkeypatch)
    calendar.day = then = date.today() - timedelta(days=366)
    added = laptop.add_class("2b", MAX)
    note_use(added)
    calendar.day = then + timedelta(days=365)
    assert "has not been used" not in laptop.open().words
    calendar.pass_midnight()
    laptop.folder = shutil.copytree(laptop.folder, laptop.folder.with_name("copy"), copy_function=shutil.copy)
    assert "Max" in report_document(laptop.start().home) and laptop.open("records").click(f"export:{MAX.id}")
    assert f"“2b” has not been used since {then}" in laptop.open().words
    enrol(laptop.home.class_dir, Learner(nickname="In a notebook"))
    assert "has not been used" not in laptop.open().words


@pytest.mark.parametrize(("age", "is_offered"), [(0, False), (2 * YEAR, True), (None, False)])
def test_an_older_release_is_judged_by_its_files_date_if_that_can_be_true(tmp_path, age, is_offered):
    changed = 0 if age is None else time.time() - age  # a clock that was never set gives 1970
    os.utime(file := old_release(tmp_path), (changed, changed))
    assert bool(unused_since(ClassFolder(tmp_path))) == is_offered
    file.touch()
    assert bool(unused_since(ClassFolder(tmp_path))) == is_offered
