import errno
import io
import zipfile
from dataclasses import replace
from unittest.mock import Mock

import ipywidgets
import pypdfium2
import pytest

from robin_hound.generator.parts.worksheets.short_game import measured_length
from robin_hound.generator.workshop.settings import LENGTHS
from robin_hound.templates import load_spec
from robin_hound.templates.drawings import reader
from support.disk import hold_open, refuse_writing
from support.paths import FORMAT_1
from support.pictures import BLUE, GREEN, RED, picture
from support.workshop import Teacher, near

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def text_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return " ".join(page.get_textpage().get_text_range() for page in document)


@pytest.fixture
def teacher(tmp_path):
    (teacher := Teacher(tmp_path)).upload({"IMG_1.png": picture()})
    return teacher


def test_all_that_is_set_is_seen_at_once_printed_saved_and_opened_again(teacher, tmp_path):
    assert teacher.names == ["IMG_1", "Owl", "Hare", "Badger", "Boar", "Hedgehog"] and teacher.card() == near(BLUE, RED)
    teacher.field("IMG_1").value = "<b>Zoë"
    teacher.press("Turn"), teacher.press("Turn")
    teacher.all(ipywidgets.Checkbox)[0].value = False
    teacher.field("Robin Hound").value = "Class *2a*"
    teacher.field("Coco").value = "Rex"
    teacher.choose("Short"), teacher.choose("US Letter")
    assert teacher.card() == near(RED, BLUE)

    teacher.press("Make the PDFs")
    texts = {name.split("-")[4]: text_of(data) for name, data in teacher.downloads.items() if "-letter-" in name}
    assert "<b>Zoë" in texts["cards"] and "Rex" in texts["board"] and "Class *2a*" in texts["rules"]
    teacher.choose("Less ink")
    assert not teacher.downloads and teacher.card() != near(RED, BLUE)

    teacher.press("Save")
    spec = load_spec(tmp_path / "our-game.toml")
    assert (spec.rules.forest_tiles, spec.dogs[2], spec.robbers["img_1"].drawing.is_cleaned) == (6, "Rex", False)
    (later := Teacher(tmp_path)).press("Start anew"), later.press("Open")
    assert later.names[0] == "<b>Zoë" and later.card() == near(RED, BLUE) and later.field("Class *2a*")


CHANGES = {
    "a name": lambda teacher: setattr(teacher.field("IMG_1"), "value", "Mia"),
    "a turn": lambda teacher: teacher.press("Turn"),
    "a new picture": lambda teacher: teacher.upload({"Tim.png": picture(GREEN)}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_card_that_changes_takes_the_links_to_its_pdfs_away(teacher, change):
    teacher.press("Make the PDFs")
    before = teacher.downloads
    CHANGES[change](teacher)
    assert before and not teacher.downloads
    teacher.press("Make the PDFs")
    assert teacher.downloads.keys() == before.keys() and teacher.downloads != before


def test_it_asks_before_it_replaces_a_spec_or_drops_changes(teacher, tmp_path):
    (file := tmp_path / "our-game.toml").write_text(theirs := "# a colleague's\ngame.winning_gold = 12")
    teacher.press("Save"), teacher.press("Cancel")
    teacher.press("Open")
    assert "would be lost" in teacher.markup and teacher.names[0] == "IMG_1" and file.read_text() == theirs
    teacher.press("Discard changes")
    assert teacher.names[0] == "Fox" and "Your own" in str([each.label for each in teacher.all(ipywidgets.Dropdown)])
    teacher.field("Owl").value = "Olga"
    teacher.press("Save")
    assert file.read_text() == theirs
    teacher.press("Replace"), teacher.press("Save")
    assert "Saved as" in teacher.markup and load_spec(file).robbers["owl"].names == {"": "Olga"}


def test_unsaved_work_outlives_a_restart_until_it_is_given_up(teacher, tmp_path):
    teacher.field("IMG_1").value = "Mia"
    later = Teacher(tmp_path)
    assert later.names[0] == "Mia" and later.card() == near(BLUE, RED) and "not saved yet" in later.markup
    later.press("Start anew"), later.press("Discard changes")
    assert Teacher(tmp_path).names[0] == "Fox" and not list(tmp_path.rglob("*.png"))


def test_a_bad_file_or_name_is_told_and_costs_nothing_else(teacher):
    teacher.upload({"<i>.jpg": b"no", "../Tim.png": picture(GREEN), "copy.png": picture()})
    assert teacher.names[:3] == ["IMG_1", "Tim", "Hare"] and teacher.card(1) == near(BLUE, GREEN)
    assert "&lt;i&gt;.jpg: This is not a picture" in teacher.markup and "copy.png: This picture is on" in teacher.markup
    teacher.field("Tim").value = "ต้น"
    assert "cannot set" in teacher.markup and teacher.names[1] == "Tim"
    teacher.field("Tim").value = " "
    teacher.upload({"Finn 🦊.png": picture(BLUE)})
    assert teacher.names[1:3] == ["Tim", "Finn"]


def test_a_dog_that_takes_anothers_name_gives_it_its_own(teacher):
    first, last = teacher.field("Dotty"), teacher.field("Luna")
    first.value = "Luna"
    assert (first.value, last.value) == ("Luna", "Dotty")


def test_two_windows_lose_nothing_of_each_other(teacher, tmp_path):
    Teacher(tmp_path).upload({"Uma.png": picture(GREEN)})
    teacher.field("IMG_1").value = "Mia"
    assert teacher.names[:2] == ["IMG_1", "Uma"] and "another window" in teacher.markup
    teacher.field("IMG_1").value = "Mia"
    assert Teacher(tmp_path).names[:2] == ["Mia", "Uma"]


def test_a_second_tap_on_remove_takes_no_other_picture(teacher):
    teacher.upload({"Tim.png": picture(GREEN)})
    teacher.press("Remove").click()
    assert teacher.names[0] == "IMG_1"
    teacher.press("Yes").click()
    assert teacher.names[:2] == ["Fox", "Tim"]


def test_a_class_becomes_several_games_that_are_saved_and_opened_together(teacher, tmp_path):
    teacher.field("Robin Hound").value = "2a"
    teacher.upload({f"{name}.png": picture((number, 0, 0)) for number, name in enumerate("ABCDEF")})
    teacher.press("Save"), teacher.press("Make the PDFs")
    assert len(teacher.names) == 12 and load_spec(tmp_path / "our-game-2.toml").titles == {"": "2a"}
    assert len(zipfile.ZipFile(io.BytesIO(teacher.downloads["our-game.zip"])).namelist()) == 9
    (later := Teacher(tmp_path)).press("Start anew"), later.press("Open")
    assert later.names == teacher.names
    while len(later.names) > 6:
        later.press("Remove", -1), later.press("Yes")
    later.press("Save"), later.press("Replace")
    assert [path.name for path in tmp_path.glob("*.toml")] == ["our-game.toml"]
    assert load_spec(tmp_path / "our-game.toml").number is None


def test_a_spec_of_format_1_loses_nothing_on_the_way_through(tmp_path):
    (teacher := Teacher(tmp_path, spec=FORMAT_1 / "spec.toml")).press("Save")
    old, new = load_spec(FORMAT_1 / "spec.toml"), load_spec(tmp_path / "spec.toml")
    assert (old.rules, old.robbers, len(old.scenario_files)) == (new.rules, new.robbers, len(new.scenario_files))
    assert [each.texts for each in old.languages] == [each.texts for each in new.languages] and teacher.names


def test_the_pictures_of_the_spec_to_begin_with_are_read_once(tmp_path, monkeypatch):
    (tmp_path / "mia.png").write_bytes(picture())
    (tmp_path / "spec.toml").write_text('robbers.fox.picture = "mia.png"')
    monkeypatch.setattr(reader, "read_bytes", read_bytes := Mock(wraps=reader.read_bytes))
    assert Teacher(tmp_path, spec=tmp_path / "spec.toml").card() == near(BLUE, RED)
    assert read_bytes.call_count == 1


def test_a_language_of_the_users_own_outlasts_the_spec_that_brought_it(tmp_path):
    teacher = Teacher(tmp_path, "fr", FORMAT_1 / "spec.toml")
    teacher.press("Start anew")
    assert teacher.field("Robin des Chiens") and len(teacher.names) == 6


def test_unsaved_work_whose_picture_is_gone_is_not_dropped_without_a_word(teacher, tmp_path):
    next(tmp_path.rglob("IMG_1.png")).unlink()
    assert "IMG_1.png" in Teacher(tmp_path).markup


def test_a_folder_that_cannot_be_written_is_told(tmp_path):
    (tmp_path / "file").touch()
    (teacher := Teacher(tmp_path / "file" / "folder", "de")).press("Speichern")
    assert "file: Das ist eine Datei" in teacher.markup


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (refuse_writing, "no more room"),
        (lambda patch: refuse_writing(patch, errno.EACCES), "no permission"),
        (lambda patch: hold_open(patch, ".toml"), "our-game.toml: This file cannot be replaced"),
    ],
)
def test_a_save_that_fails_says_why_and_its_remedy_loses_nothing(teacher, tmp_path, spoil, words):
    with pytest.MonkeyPatch.context() as patch:
        spoil(patch)
        teacher.field("IMG_1").value = "Mia"
        teacher.press("Save")
    assert words in teacher.markup and "--data-dir" not in teacher.markup
    teacher.press("Save")
    assert load_spec(tmp_path / "our-game.toml").robbers["img_1"].names == {"": "Mia"}


def test_the_lengths_are_playable_and_in_order():
    keys = ("forest_tiles", "winning_gold", "winning_treasures")
    rules = [replace(load_spec().rules, **dict(zip(keys, each, strict=True))) for each in LENGTHS.values()]
    assert not any(each.shortages(5) for each in rules)
    turns = [measured_length(each)[0] for each in rules]
    assert turns[0] < 0.8 * turns[1] and turns[2] > 1.1 * turns[1]
