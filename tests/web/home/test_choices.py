"""The language, the edition and the printer hold on every page and at the next start."""

import shutil

import pytest

from support.desk import words_in
from support.paths import FORMAT_1


def test_the_language_is_remembered_but_not_one_given_at_the_start(laptop):
    laptop.open().click("language:de")
    assert "Programm beenden" in laptop.start().open().words
    assert "退出程序" in laptop.start("zh").open().words
    assert "Daten exportieren oder löschen" in laptop.start().open("records").words


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
def test_no_page_names_a_flag_or_a_path(laptop, lang):
    laptop.start(lang).save_edition("Mia", "Max")
    front = laptop.open().choose(edition="2b-1.toml")
    assert all(front.choose(print_need=need).words for need in ("lesson", "lost", "test"))
    assert all(laptop.open(room).words for room in ("records", "class-list", "workshop", "class-elsewhere"))


def test_a_chosen_edition_is_printed_with_all_its_games_and_opens_in_the_workshop(laptop):
    laptop.save_edition("Mia", "Max")
    laptop.open().choose(edition="2b-1.toml", game="2")
    front = laptop.start().open()
    assert (front.chosen("edition"), front.chosen("game")) == ("2b-1.toml", "2")
    front.choose(print_need="game")
    cards = [words_in(data) for name, data in front.click("print-make").downloads if "cards" in name]
    assert [("Mia" in each, "Max" in each) for each in cards] == [(True, False), (False, True)]
    assert {"Mia", "Max"} <= set(laptop.open("workshop").values("value"))


def test_an_open_page_follows_an_edition_that_is_changed_damaged_or_gone(laptop):
    laptop.save_edition("Mia", "Max")
    front = laptop.open().choose(edition="2b-1.toml", print_need="lost")
    assert "Mia" in front.words
    laptop.save_edition("Lea")
    assert "Lea" in front.words
    (laptop.home.editions.folder / "2b-2.toml").write_text(
        "game.number = 2\nformat = 1\n[robbers.fox]\npicture = 'gone.png'"
    )
    assert "Robin’s own robbers are used instead" in front.words and "Fox" in front.words
    shutil.rmtree(laptop.home.editions.folder)
    assert "used instead" not in front.words and "edition" not in front.values("data-field")


def test_settings_of_format_1_open_whole(laptop):
    laptop.save_edition("Mia", "Max")
    shutil.copy(FORMAT_1 / "settings.json", laptop.folder)
    home = laptop.start().home
    home.catch_up()
    options = home.printer.options()
    assert (home.messages.code, home.spec.file.name) == ("de", "2b-2.toml")
    assert (options.paper, options.sides, options.ink) == ("letter", "duplex-short", "saver")
    assert (options.offset_x, options.offset_y) == (1.5, -2)


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\xfe{", b"[1]", b'"de"', b'{"language": "xx", "paper": 4, "game": "7", "edition": "../../a\\u0000"}'],
)
def test_damaged_settings_only_bring_the_questions_back(laptop, content):
    laptop.folder.mkdir(exist_ok=True)
    (laptop.folder / "settings.json").write_bytes(content)
    front = laptop.start().open()
    assert front.chosen("print-paper") == "a4"
    front.choose(print_paper="letter")
    assert laptop.start().open().chosen("print-paper") == "letter"


def test_it_tells_of_changes_that_the_workshop_has_not_saved(laptop):
    front, workshop = laptop.open(), laptop.open("workshop")
    assert "not saved yet" not in front.words
    workshop.choose(title="Pirates")
    assert "not saved yet" in front.words
    workshop.click("save")
    assert "not saved yet" not in front.words
