import errno
import io
import re
import zipfile
from unittest.mock import Mock

import pytest
from PIL import Image

from robin_hound.generator.parts.worksheets.short_game.length import measured_length
from robin_hound.generator.workshop.settings import lengths
from robin_hound.pages.desk.remarks import in_plain_words
from robin_hound.templates import load_spec
from robin_hound.templates.drawings import reader
from robin_hound.templates.edition.short_game import short_rules
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from support.disk import contents, hold_open, refuse_writing
from support.paths import FORMAT_1
from support.pictures import BLUE, GREEN, RED, picture
from support.workshop import Teacher, near, pictures, text_of


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path).upload({"IMG_1.png": picture()})
    return teacher


def test_all_that_is_set_is_seen_at_once_printed_saved_and_opened_again(teacher, tmp_path):
    assert teacher.names == ["IMG_1", "Owl", "Hare", "Badger", "Boar", "Hedgehog"] and teacher.card() == near(BLUE, RED)
    teacher.type("IMG_1", "<b>Zoë")
    teacher.press("Turn: <b>Zoë", "Crop: <b>Zoë", "Turn").choose("Clean up").press("Done")
    teacher.type("Robin Hound", "Class *2a*")
    teacher.type("Coco", "Rex")
    teacher.choose("Short").choose("US Letter")
    assert teacher.card() == near(RED, BLUE)

    teacher.press("Make the files")
    texts = {name.split("-")[4]: text_of(data) for name, data in teacher.downloads.items() if "-letter-" in name}
    assert "<b>Zoë" in texts["cards"] and "Rex" in texts["board"] and "Class *2a*" in texts["rules"]
    teacher.choose("Less ink")
    assert not teacher.downloads and teacher.card() != near(RED, BLUE)

    teacher.press("Save")
    spec = load_spec(tmp_path / "our-game.toml")
    assert (spec.rules.winning_treasures, spec.dogs[2], spec.robbers["img_1"].drawing.is_cleaned) == (2, "Rex", False)
    later = Teacher(tmp_path).press("Start anew", "Open: our-game")
    assert later.names[0] == "<b>Zoë" and later.card() == near(RED, BLUE) and "Class *2a*" in later.fields


CHANGES = {
    "a name": lambda teacher: teacher.type("IMG_1", "Mia"),
    "a turn": lambda teacher: teacher.press("Turn: IMG_1"),
    "a new picture": lambda teacher: teacher.upload({"Tim.png": picture(GREEN)}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_card_that_changes_takes_the_links_to_its_pdfs_away(teacher, change):
    teacher.press("Make the files")
    before = teacher.downloads
    CHANGES[change](teacher)
    assert before and not teacher.downloads
    teacher.press("Make the files")
    assert teacher.downloads.keys() == before.keys() and teacher.downloads != before


def test_it_asks_before_it_replaces_a_spec_or_drops_changes(teacher, tmp_path):
    (file := tmp_path / "our-game.toml").write_text(theirs := "# a colleague's\ngame.winning_gold = 12")
    teacher.press("Save", "Cancel")
    teacher.press("Open: our-game")
    assert "would be lost" in teacher.words and teacher.names[0] == "IMG_1" and file.read_text() == theirs
    teacher.press("Discard changes")
    assert teacher.names[0] == "Fox" and "Your own" in teacher.words
    teacher.type("Owl", "Olga")
    teacher.press("Save")
    assert file.read_text() == theirs
    teacher.press("Replace", "Save")
    assert "Saved as" in teacher.words and load_spec(file).robbers["owl"].names == {"": "Olga"}


def test_unsaved_work_outlives_a_restart_until_it_is_given_up(teacher, tmp_path):
    teacher.type("IMG_1", "Mia")
    later = Teacher(tmp_path)
    assert later.names[0] == "Mia" and later.card() == near(BLUE, RED) and "not saved yet" in later.words
    later.press("Start anew", "Discard changes")
    assert Teacher(tmp_path).names[0] == "Fox" and not list(tmp_path.rglob("*.png"))


def test_a_bad_file_or_name_is_told_and_costs_nothing_else(teacher):
    teacher.upload({"<i>.jpg": b"no", "../Tim.png": picture(GREEN), "copy.png": picture(), "Photos": b""})
    assert "Photos: This file is empty, or is a folder" in teacher.words
    assert teacher.names[:3] == ["IMG_1", "Tim", "Hare"] and teacher.card(1) == near(BLUE, GREEN)
    assert "<i>.jpg: This is not a picture" in teacher.words and "copy.png: This picture is on" in teacher.words
    teacher.type("Tim", "T\x07m")
    assert "U+0007" in teacher.words and teacher.names[1] == "Tim"
    teacher.type("Tim", " ")
    teacher.upload({"Finn 🦊.png": picture(BLUE)})
    assert teacher.names[1:3] == ["Tim", "Finn"]


def test_a_dog_that_takes_anothers_name_gives_it_its_own(teacher):
    assert teacher.type("Dotty", "Luna").fields[7:12] == ["Luna", "Frankie", "Coco", "Bruno", "Dotty"]


def test_two_windows_lose_nothing_of_each_other(teacher, tmp_path):
    Teacher(tmp_path).upload({"Uma.png": picture(GREEN)})
    teacher.type("IMG_1", "Mia")
    assert teacher.names[:2] == Teacher(tmp_path).names[:2] == ["Mia", "Uma"]


def test_a_yes_does_not_count_for_what_another_window_has_added_since_the_question(teacher, tmp_path):
    teacher.press("Start anew")
    Teacher(tmp_path).upload({"Uma.png": picture(GREEN)})
    teacher.press("Discard changes")
    assert teacher.children == ["IMG_1", "Uma"] and "another window" in teacher.words


def test_a_step_does_not_land_on_another_card_or_edition(teacher, tmp_path):
    other = Teacher(tmp_path).press("Remove: IMG_1", "Yes").upload({"IMG_1.png": picture(GREEN)})
    assert "moved or taken out" in teacher.type("IMG_1", "Mia").words and teacher.children == ["IMG_1"]
    other.type("our-game", "4b")
    assert "another window" in teacher.type("Coco", "Rex").words and "Coco" in teacher.fields


def test_a_second_tap_on_remove_takes_no_other_picture(teacher):
    teacher.upload({"Tim.png": picture(GREEN)})
    remove = teacher.action_of("Remove: IMG_1")
    assert teacher.act(remove).act(remove).names[0] == "IMG_1"
    yes = teacher.action_of("Yes")
    teacher.act(yes).act(yes).act(remove).act(yes)
    assert teacher.names[:2] == ["Fox", "Tim"]


def test_a_class_becomes_several_games_that_are_saved_and_opened_together(teacher, tmp_path):
    teacher.type("Robin Hound", "2a")
    teacher.upload(pictures("ABCDEF"))
    teacher.press("Save", "Make the files")
    assert len(teacher.names) == 12 and load_spec(tmp_path / "our-game-2.toml").titles == {"": "2a"}
    assert len(zipfile.ZipFile(io.BytesIO(teacher.downloads["robin-hound-our-game.zip"])).namelist()) == 9
    later = Teacher(tmp_path).press("Start anew", "Open: our-game")
    assert later.names == teacher.names
    while len(later.names) > 6:
        later.press(f"Remove: {later.children[-1]}", "Yes")
    later.press("Save", "Replace")
    assert [path.name for path in tmp_path.glob("*.toml")] == ["our-game.toml"]
    assert load_spec(tmp_path / "our-game.toml").number is None


def test_a_spec_of_format_1_loses_nothing_on_the_way_through(tmp_path):
    teacher = Teacher(tmp_path, spec=FORMAT_1 / "spec.toml").press("Save")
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
    assert "Robin des Chiens" in teacher.fields and len(teacher.names) == 6


def test_unsaved_work_whose_picture_is_gone_is_not_dropped_without_a_word(teacher, tmp_path):
    teacher.upload({"Tim.png": picture(GREEN)})
    (file := next(tmp_path.rglob("IMG_1.png"))).rename(away := tmp_path / "away")
    assert "\nIMG_1.png: A file that" in (later := Teacher(tmp_path)).words and not later.names
    away.rename(file)
    assert later.press("Try again").card() == near(BLUE, RED)
    file.unlink()
    assert Teacher(tmp_path).press("Go on without the missing pictures").card(1) == near(BLUE, GREEN)


def test_unsaved_work_of_a_newer_release_stays_until_it_is_given_up(teacher, tmp_path):
    (work := tmp_path / ".workshop" / "work.json").write_text('{"format": 99}')
    before = contents(tmp_path)
    later = Teacher(tmp_path).upload({"Tim.png": picture(GREEN)}).act("save")
    assert "newer version of Robin Hound" in later.words and contents(tmp_path) == before
    assert later.press("Start anew", "Discard changes").names[0] == "Fox" and "99" not in work.read_text()


def test_a_folder_that_cannot_be_written_is_told(tmp_path):
    (tmp_path / "file").touch()
    teacher = Teacher(tmp_path / "file" / "folder", "de").press("Speichern")
    assert "file: Unter diesem Namen soll ein Ordner" in teacher.words


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (refuse_writing, "disk is full"),
        (lambda patch: refuse_writing(patch, errno.EACCES), "no permission to save"),
        (lambda patch: hold_open(patch, ".toml"), "our-game.toml: This file cannot be replaced"),
    ],
)
def test_a_save_that_fails_says_why_and_its_remedy_loses_nothing(teacher, tmp_path, spoil, words):
    with pytest.MonkeyPatch.context() as patch:
        spoil(patch)
        teacher.type("IMG_1", "Mia")
        teacher.press("Save")
    assert words in teacher.words and "--" not in teacher.words and tmp_path.name not in teacher.words
    teacher.press("Save")
    assert load_spec(tmp_path / "our-game.toml").robbers["img_1"].names == {"": "Mia"}


def test_the_lengths_are_playable_and_in_order():
    rules = list(lengths(load_spec().rules).values())
    assert not any(each.shortages(5) for each in rules)
    turns = [measured_length(each, 5).usual for each in rules]
    assert turns[0] < 0.8 * turns[1] and turns[2] > 1.1 * turns[1]


def chosen_length(teacher):
    [label] = teacher.page.xpath("//label[input[@data-field='length' and @checked]]")
    return " ".join(label.itertext())


def test_the_short_game_is_the_one_on_paper_and_can_be_taken_back(tmp_path):
    teacher = Teacher(tmp_path).choose("Long").choose("Short game").press("Save")
    assert load_spec(tmp_path / "our-game.toml").rules == short_rules(load_spec().rules)
    assert "Short game" in chosen_length(teacher) and "2 treasure cards" in chosen_length(teacher)
    teacher.choose("Usual").press("Save", "Replace")
    assert load_spec(tmp_path / "our-game.toml").rules == load_spec().rules


def test_an_edition_of_another_length_keeps_its_numbers_and_is_not_called_the_short_game(tmp_path):
    (spec := tmp_path / "mine.toml").write_text("[game]\nforest_tiles = 6\nwinning_gold = 7\nwinning_treasures = 4\n")
    before = load_spec(spec).rules
    teacher = Teacher(tmp_path, spec=spec)
    assert all(words in chosen_length(teacher) for words in ("Your own", "6 forest", "4 treasure cards", "7 bags"))
    teacher.type("Coco", "Rex").press("Save", "Replace")
    assert "Rex" in load_spec(spec).dogs and load_spec(spec).rules == before


def test_an_unnamed_picture_and_equal_names_are_told_above_the_printing_and_mended_there(teacher):
    teacher.upload({"Tim.png": picture(GREEN), "TIM .png": picture(BLUE), "Boar.png": picture(corner=GREEN)})
    [doubts] = teacher.all("print-part")[0].find_class("rh-doubts")
    assert doubts.xpath(".//input/@value") == ["", "Tim", "TIM", "Boar", "Boar"]
    assert "print as “IMG_1”" in teacher.words and "2 cards are called “Tim”" in teacher.words
    teacher.type("IMG_1", "Mia", -1).type("TIM", "Tim B.", -1).type("Boar", "Bo", -1)
    assert not teacher.all("doubts") and teacher.names[:5] == ["Mia", "Tim", "Tim B.", "Boar", "Bo"]


def test_equal_names_in_two_games_are_told_but_not_our_own_robbers(tmp_path):
    teacher = Teacher(tmp_path).upload(pictures("ABCDEFG"))
    assert teacher.names.count("Hedgehog") == 2 and not teacher.all("doubts")
    assert "2 cards are called “A”" in teacher.type("G", "a").words


def test_a_name_in_any_script_is_kept_and_one_that_cannot_be_printed_is_told(tmp_path):
    teacher = Teacher(tmp_path).upload({"நிலா.png": picture(), "علی\u200cرضا.png": picture(GREEN)})
    assert teacher.names[:2] == ["நிலா", "علی\u200cرضا"] and teacher.card() == near(BLUE, RED)
    assert "cannot print all of “நிலா”" in teacher.words
    assert "cannot print" not in teacher.type("நிலா", "ต้น").words


@pytest.mark.parametrize("lang", built_in_codes())
def test_no_message_about_a_picture_names_an_option_a_key_or_a_path(lang):
    texts = in_plain_words(built_in_messages(lang)).texts
    # The workshop never asks for a page that is not there.
    shown = [key for key in texts if key.startswith(("workshop.", "picture.", "disk.")) and key != "picture.no_page"]
    assert len(shown) > 100
    assert [key for key in shown if re.search(r"--\w|rh-\w|\w = |\{(path|folder)\}", str(texts[key]))] == []


def test_the_good_pages_of_a_scan_get_in_and_count_as_unnamed(tmp_path):
    first, last = (Image.open(io.BytesIO(picture(color))).convert("RGB") for color in (RED, GREEN))
    first.save(scan := io.BytesIO(), "TIFF", save_all=True, append_images=[Image.new("RGB", first.size, "white"), last])
    teacher = Teacher(tmp_path).upload({"Class.tif": scan.getvalue()})
    assert teacher.children == ["Class 1", "Class 3"] and "Class.tif: Page 2 is blank" in teacher.words
    assert "2 pictures have no name yet" in teacher.words
