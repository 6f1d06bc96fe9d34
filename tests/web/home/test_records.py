"""The report and deleting, by clicks."""

import pytest

from robin_hound.tutor.progress.records import read_pupils
from robin_hound.tutor.progress.store import Progress
from robin_hound.web.home.records import report_document
from support.classroom_pages import BEN, MAX
from support.progress_file import all_bytes


@pytest.fixture
def records(laptop):
    progress = Progress(laptop.folder)
    for learner in (MAX, BEN):
        progress.enrol(learner)
        progress.record_stars(learner, "first-card", 3)
    assert progress.sync()
    progress.close()
    return laptop.open("records")


def nicknames(laptop):
    return sorted(pupil.learner.nickname for pupil in read_pupils(laptop.folder))


def test_the_report_and_its_table_name_each_child_as_text(laptop, records):
    [(name, table)] = records.downloads
    assert name.endswith(".csv") and "<b>Ben" in table.decode("utf-8-sig") and "<b>Ben" in records.words
    assert "&lt;b&gt;Ben" in report_document(laptop.home)


def test_a_child_is_deleted_only_after_the_question_about_that_child(laptop, records):
    records.click(f"ask:{MAX.id}", "keep").send(f"delete:{MAX.id}")
    records.click(f"ask:{BEN.id}").send(f"delete:{MAX.id}")
    assert nicknames(laptop) == ["<b>Ben", "Max"]
    assert "Deleted." in records.click(f"ask:{MAX.id}", f"delete:{MAX.id}").words
    assert nicknames(laptop) == ["<b>Ben"] and b"Max" not in all_bytes(laptop.folder)


def test_children_and_drawings_are_deleted_apart(laptop, records):
    laptop.save_edition("Mia", "Lea")
    laptop.open().choose(edition="2b-1.toml")
    assert "No child is saved yet" in records.click("ask:everybody", "delete:everybody").words
    assert b"Max" not in all_bytes(laptop.folder) and b"Mia" in all_bytes(laptop.folder)
    records.click("ask:drawings", "delete:drawings")
    assert b"Mia" not in all_bytes(laptop.folder) and b"2b-" not in all_bytes(laptop.folder)
    assert records.values("data-act") == ["folder"]


def test_a_damaged_file_is_told_and_kept(laptop):
    laptop.folder.mkdir(exist_ok=True)
    (file := laptop.folder / "progress.sqlite3").write_bytes(b"no database" * 100)
    assert "damaged" in laptop.open("records").html and "damaged" in report_document(laptop.home)
    assert file.read_bytes() == b"no database" * 100
