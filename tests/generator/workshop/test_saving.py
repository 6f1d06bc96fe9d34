"""Saving an edition again, after it has grown, shrunk or been renamed."""

import shutil

import ipywidgets
import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.starter import starter_spec
from robin_hound.templates.wording.messages import built_in_messages
from support.disk import contents, hold_open
from support.paths import FIXTURES
from support.pictures import picture
from support.workshop import Teacher

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def pictures(names):
    return {f"{name}.png": picture((ord(name), 0, 0)) for name in names}


def listed(teacher):
    return [label for label, _ in teacher.all(ipywidgets.Dropdown)[0].options]


def specs_in(folder):
    return sorted(path.name for path in folder.glob("*.toml"))


@pytest.fixture
def teacher(tmp_path):
    (teacher := Teacher(tmp_path)).upload(pictures("ABCDE"))
    teacher.field("our-game").value = "3b"
    teacher.press("Save")
    return teacher


def test_an_edition_that_grows_and_shrinks_is_there_once(teacher, tmp_path):
    teacher.upload(pictures("FG"))
    teacher.press("Save"), teacher.press("Replace")
    assert listed(teacher) == ["3b"] and specs_in(tmp_path) == ["3b-1.toml", "3b-2.toml"]
    (later := Teacher(tmp_path)).press("Start anew"), later.press("Open")
    assert later.names == teacher.names
    while len(later.names) > 6:
        later.press("Remove", -1), later.press("Yes")
    later.press("Save"), later.press("Replace")
    assert listed(later) == ["3b"] and specs_in(tmp_path) == ["3b.toml"]


def test_saving_under_another_name_leaves_the_first_edition_and_asks_before_taking_its_place(teacher, tmp_path):
    first = (tmp_path / "3b.toml").read_bytes()
    teacher.upload(pictures("FG"))
    teacher.field("3b").value = "4b"
    teacher.press("Save")
    teacher.field("4b").value = "3b"
    teacher.press("Save")
    assert "This is there already: 3b.toml." in teacher.markup
    assert listed(teacher) == ["3b", "4b"] and (tmp_path / "3b.toml").read_bytes() == first


def test_a_spec_that_cannot_be_taken_away_leaves_the_edition_as_it_was(teacher, tmp_path, monkeypatch):
    teacher.upload(pictures("FG"))
    before = contents(tmp_path)
    hold_open(monkeypatch, "3b.toml")
    teacher.press("Save"), teacher.press("Replace")
    assert "open in another program" in teacher.markup and contents(tmp_path) == before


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
    (teacher := Teacher(tmp_path)).press("Save"), teacher.press("Replace")
    saved = (tmp_path / "mine-1.toml").read_text(encoding="utf-8")
    comments = [f"# {line.partition('# ')[2]}" for line in SPECS[kind].splitlines() if "# " in line]
    assert comments and [comment for comment in comments if comment not in saved] == []
    assert load_spec(tmp_path / "mine-1.toml").rules.winning_gold == rules.winning_gold
    names = teacher.names
    teacher.press("Start anew"), teacher.press("Open"), teacher.press("Save")
    assert teacher.names == names and "Saved as" in teacher.markup
    assert (tmp_path / "mine-1.toml").read_text(encoding="utf-8") == saved


def test_a_comment_stays_beside_its_line(tmp_path):
    (spec := tmp_path / "mine.toml").write_text(
        "# ours\n[game]\n# for Tuesdays\nforest_tiles = 9  # the table is small\n"
    )
    (teacher := Teacher(tmp_path, spec=spec)).choose("Short")
    teacher.press("Save"), teacher.press("Replace")
    assert "# for Tuesdays\nforest_tiles = 6  # the table is small\n" in spec.read_text()


def test_unsaved_work_of_format_2_opens_whole(tmp_path):
    (tmp_path / ".workshop").mkdir()
    shutil.copy(FIXTURES / "format-2" / "work.json", tmp_path / ".workshop")
    (teacher := Teacher(tmp_path)).press("Save")
    assert teacher.names[0] == "Mia" and "winning_gold = 8  # quicker\n" in (tmp_path / "3b.toml").read_text()
