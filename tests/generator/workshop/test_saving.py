"""Saving an edition again after it has grown, shrunk or been renamed, and opening and deleting one."""

import shutil

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.starter import starter_spec
from robin_hound.templates.wording.messages import built_in_messages
from support.disk import contents, hold_open
from support.paths import FIXTURES
from support.workshop import Teacher, pictures


def specs_in(folder):
    return sorted(path.name for path in folder.glob("*.toml"))


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path).upload(pictures("ABCDE"))
    teacher.type("our-game", "3b")
    teacher.press("Save")
    return teacher


def test_an_edition_that_grows_and_shrinks_is_there_once(teacher, tmp_path):
    teacher.upload(pictures("FG"))
    teacher.press("Save", "Replace")
    assert teacher.editions == ["3b"] and specs_in(tmp_path) == ["3b-1.toml", "3b-2.toml"]
    later = Teacher(tmp_path).press("Start anew", "Open: 3b")
    assert later.names == teacher.names
    while len(later.names) > 6:
        later.press(f"Remove: {later.children[-1]}", "Yes")
    later.press("Save", "Replace")
    assert later.editions == ["3b"] and specs_in(tmp_path) == ["3b.toml"]


def test_saving_under_another_name_leaves_the_first_edition_and_asks_before_taking_its_place(teacher, tmp_path):
    first = (tmp_path / "3b.toml").read_bytes()
    teacher.upload(pictures("FG"))
    teacher.type("3b", "4b")
    teacher.press("Save")
    teacher.type("4b", "3b")
    teacher.press("Save")
    assert "“3b” is saved already" in teacher.words
    assert teacher.editions == ["3b", "4b"] and (tmp_path / "3b.toml").read_bytes() == first


def test_a_spec_that_cannot_be_taken_away_leaves_the_edition_as_it_was(teacher, tmp_path, monkeypatch):
    teacher.upload(pictures("FG"))
    before = contents(tmp_path)
    hold_open(monkeypatch, "3b.toml")
    teacher.press("Save", "Replace")
    assert "open in another program" in teacher.words and contents(tmp_path) == before


SPECS = {
    "the starter": starter_spec(built_in_messages()),
    "dotted keys": '# ours\nGame.Winning_Gold = 8  # quicker\nrobbers.fox.name = "#1"  # red\n# the end',
    "inline tables": 'game = { winning_gold = 8 }  # quicker\n# who\nrobbers = { fox = { name = "F" } }  # red',
    "scattered": "[robbers.fox]  # red\nshape = 'bolt'\n# the rules\n[game]\ncast = [\n'fox',  # first\n'owl', 'hare',"
    "'boar', 'bär']\n[robbers.bär]  # brown\nname = 'Bär'",
}


@pytest.mark.parametrize("kind", SPECS)
def test_saving_keeps_every_comment_also_over_a_restart_and_a_second_time(tmp_path, kind):
    (spec := tmp_path / "mine.toml").write_text(SPECS[kind], encoding="utf-8")
    rules = load_spec(spec).rules
    Teacher(tmp_path, spec=spec).upload(pictures("ABCDEFG"))
    teacher = Teacher(tmp_path).press("Save", "Replace")
    saved = (tmp_path / "mine-1.toml").read_text(encoding="utf-8")
    comments = [f"# {line.partition('# ')[2]}" for line in SPECS[kind].splitlines() if "# " in line]
    assert comments and [comment for comment in comments if comment not in saved] == []
    assert load_spec(tmp_path / "mine-1.toml").rules.winning_gold == rules.winning_gold
    names = teacher.names
    teacher.press("Start anew", "Open: mine", "Save")
    assert teacher.names == names and "Saved as" in teacher.words
    assert (tmp_path / "mine-1.toml").read_text(encoding="utf-8") == saved


def test_a_comment_stays_beside_its_line(tmp_path):
    (spec := tmp_path / "mine.toml").write_text(
        "# ours\n[game]\n# for Tuesdays\nforest_tiles = 9  # the table is small\n"
    )
    teacher = Teacher(tmp_path, spec=spec).choose("Long")
    teacher.press("Save", "Replace")
    assert "# for Tuesdays\nforest_tiles = 11  # the table is small\n" in spec.read_text()


def test_unsaved_work_of_format_2_opens_whole(tmp_path):
    (tmp_path / ".workshop").mkdir()
    shutil.copy(FIXTURES / "format-2" / "work.json", tmp_path / ".workshop")
    teacher = Teacher(tmp_path).press("Save")
    assert teacher.names[0] == "Mia" and "winning_gold = 8  # quicker\n" in (tmp_path / "3b.toml").read_text()


def test_deleting_an_edition_asks_and_then_takes_its_pictures_but_not_anothers(teacher, tmp_path):
    teacher.type("3b", "4b").press("Save", "Delete: 4b", "Cancel")
    assert teacher.editions == ["3b", "4b"]
    teacher.press("Delete: 4b", "Delete")
    assert teacher.editions == ["3b"] and not teacher.children and not list(tmp_path.glob("4b*"))
    assert teacher.press("Open: 3b").children == list("ABCDE")


def test_deleting_an_edition_leaves_new_work_that_only_has_its_name(teacher, tmp_path):
    teacher.press("Start anew").upload(pictures("XY")).type("our-game", "3b")
    assert not teacher.page.xpath("//*[@class='rh-edition']/*[@aria-pressed='true']")
    teacher.press("Delete: 3b", "Delete")
    assert not teacher.editions and Teacher(tmp_path).children == ["X", "Y"]


def test_work_that_was_renamed_outlives_its_edition_and_counts_as_unsaved(teacher, tmp_path):
    teacher.type("3b", "4b").press("Delete: 3b", "Delete")
    assert not list(tmp_path.glob("3b*"))
    later = Teacher(tmp_path)
    assert later.children == list("ABCDE") and "would be lost" in later.press("Start anew").words


def test_an_edition_that_has_lost_a_picture_opens_with_the_others(teacher, tmp_path):
    teacher.press("Start anew")
    next(tmp_path.rglob("B.png")).unlink()
    saved = (tmp_path / "3b.toml").read_bytes()
    teacher.press("Open: 3b")
    assert "“3b” cannot be opened" in teacher.words and "\nB.png: A file that" in teacher.words
    teacher.press("Open")
    assert teacher.children == list("ABCDE") and len(teacher.all("tools")) == 4 and "not saved yet" in teacher.words
    assert (tmp_path / "3b.toml").read_bytes() == saved


def test_a_slip_in_a_saved_spec_is_told_with_its_file_and_key(teacher, tmp_path):
    (tmp_path / "slip.toml").write_text("game.winning_gold = 'many'")
    teacher.press("Save", "Open: slip")
    assert "\nslip.toml: game.winning_gold: Give a whole number" in teacher.words
    assert teacher.children == list("ABCDE") and not teacher.all("question")
