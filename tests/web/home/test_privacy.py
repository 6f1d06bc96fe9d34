"""The sheet on data protection names all that is really written, and a child's export holds all of their record."""

import asyncio
import json
import sqlite3
from contextlib import closing
from fnmatch import fnmatchcase
from pathlib import Path

import lxml.html
import pypdfium2
import pytest

from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor.progress.class_list import give_password
from robin_hound.tutor.progress.error_log import log_error
from robin_hound.tutor.progress.records import editing
from robin_hound.tutor.progress.store import Help, Learner
from robin_hound.tutor.progress.today import Day, write_day
from robin_hound.web.home.one_home import ask_for_spec, claimed
from robin_hound.web.home.privacy.sheet import privacy_sheet
from support.classroom_pupil import MAX, earn_stars
from support.desk import words_in
from support.pictures import GREEN, picture
from support.progress_file import forget
from support.tutor_browser import new_page
from support.waiting import until
from support.workshop import Visitor

LENA = Learner(("owl", "fox", "bag"), "Lena")


def named_on_the_sheet(kind):
    sheet = lxml.html.fromstring(privacy_sheet(built_in_messages(), Path("data")))
    return {each.text for each in sheet.find_class(f"rh-{kind}")}


def not_on_the_sheet(folder):
    """A `*` stands for part of one name, and a name that ends in `/` for all in that folder."""
    patterns = [each.split("/") for each in named_on_the_sheet("file")]

    def fits(parts, pattern):
        if not pattern[-1]:
            parts, pattern = parts[: len(pattern) - 1], pattern[:-1]
        return len(parts) == len(pattern) and all(map(fnmatchcase, parts, pattern))

    paths = (file.relative_to(folder).parts for file in folder.rglob("*") if file.is_file())
    in_their_class = (parts[min(2, len(parts) - 1) :] if parts[0] == "classes" else parts for parts in paths)
    return {"/".join(parts) for parts in in_their_class if not any(fits(parts, each) for each in patterns)}


def test_the_sheet_names_every_table_and_every_kind_of_file_that_a_school_year_leaves(laptop):
    home, added = laptop.home, laptop.add_class("2b")
    lesson, notebook = laptop.open("class-here"), laptop.open("walkthrough")
    workshop = Visitor(laptop.open("workshop").conversation.reply)
    workshop.upload({"Mia.png": picture()}).act("save").upload({"Lea.png": picture(GREEN)})
    until(lambda: lesson.values("data-go") and notebook.values("data-go"))
    asyncio.run(earn_stars(home.lesson.pupils_link))
    until(lambda: forget(laptop.folder, "--report", "--no-browser", "--class=2b") == 0)
    log_error(added.path, ValueError("x" * 2**21))
    log_error(added.path, ValueError())
    with claimed(laptop.folder):
        ask_for_spec(laptop.folder, None)
        assert not not_on_the_sheet(laptop.folder)
    home.programs.stop()
    assert not not_on_the_sheet(laptop.folder)
    for seen in ("today/*", "reports/*", "tutor.old.log", "*.ipynb", ".jupyter/*", "*-pictures/*/*", "work.json"):
        assert any(laptop.folder.rglob(seen)), seen
    with closing(sqlite3.connect(added.path / "progress.sqlite3")) as file:
        tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert tables == named_on_the_sheet("table")

    for stray in (added.path / "today" / "seats.csv", laptop.folder / "names.json", home.editions.folder / "a.png"):
        stray.touch()
    assert not_on_the_sheet(laptop.folder) == {"today/seats.csv", "names.json", "notebooks/a.png"}


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
def test_the_sheet_prints_on_one_page_of_a4(browser, lang):
    messages, page = built_in_messages(lang), new_page(browser, {"width": 360, "height": 640})
    page.set_content(privacy_sheet(messages, Path(r"C:\Users\Annegret.Müller-Lüdenscheidt\AppData\Local\robin-hound")))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    pdf = page.pdf(prefer_css_page_size=True)
    with pypdfium2.PdfDocument(pdf) as printed:
        assert [each.get_size() for each in printed] == [pytest.approx((595, 842), abs=2)]
    assert "passwords" in words_in(pdf) and "WebSocket" in words_in(pdf)


def test_an_export_holds_one_childs_whole_record_and_nothing_of_another(laptop):
    folder, child = laptop.add_class("2b").path, MAX._replace(nickname="<b>Max")
    with editing(folder) as progress:
        for learner in (child, LENA):
            progress.enrol(learner)
            progress.record_stars(learner, "first-card", 2)
            progress.record_try(learner, "keep", right=True, was_shown=True)
            progress.record_help(learner, "first-card 0", Help(times=2))
            progress.save_game(learner, "slot", f"moves of {learner.nickname}")
            progress.choose(learner, "language", "de")
            progress.choose(learner, "fair-robot", "63")
        password, rows = give_password(progress, child), progress.rows_of(child)
    people = {child.id: {"seat": 3, "with": [LENA.id]}, LENA.id: {"seat": 1}}
    write_day(folder, Day("127.0.0.1", 1, True, date="2026-03-02", people=people))

    _, (name, data) = laptop.open("records").click(f"export:{child.id}").downloads
    page = lxml.html.fromstring(data.decode())
    entries = [json.loads(each.text_content()) for each in page.iter("code")]
    assert all(rows.values()), "a new table needs a row in this test"
    assert entries[:-1] == [list(row) for table in rows.values() for row in table] and entries[-1][-1]["seat"] == 3
    in_words = " ".join(page.body.itertext()).partition("Every entry")[0]
    secret = [built_in_messages().text(f"tutor.secret_picture.{each}") for each in password]
    assert all(each in in_words for each in ("<b>Max", "2b", "Deutsch", "Keeping", "fair robot", "63", *secret))
    assert "first-card" not in in_words and b"Lena" not in data and LENA.id.encode() not in data
    assert name == "robin-hound-2b-b-Max-en.html"
