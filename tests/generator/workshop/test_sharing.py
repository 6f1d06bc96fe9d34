"""Choosing which children share a game."""

import pytest

from robin_hound.templates import load_spec
from support.pictures import BLUE, RED, picture
from support.workshop import Teacher, near, pictures, text_of


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path).upload({"Anna.png": picture(), **pictures("BCDEF"), "Gus.png": picture(BLUE)})
    return teacher.press("Turn: Anna", "Turn: Anna", "Move cards between sets")


def pick(teacher, *names):
    for name in names:
        teacher.act(teacher.page.xpath("//button[img/@alt=$name]/@data-act", name=name)[-1])
    return teacher


def groups(teacher):
    return ["".join(name[0] for name in game if name in teacher.children) for game in teacher.games]


def test_two_children_swap_and_each_takes_her_picture_as_it_was_set(teacher, tmp_path):
    assert groups(teacher) == ["ABCD", "EFG"]
    assert groups(pick(teacher, "Anna", "Gus")) == ["GBCD", "EFA"] and teacher.card(8) == near(RED, BLUE)
    first, second = map(text_of, teacher.press("Done", "Save").cards_pdfs())
    assert "Gus" in first and "Anna" not in first and "Anna" in second and "Gus" not in second
    for number in (1, 2):
        robbers = load_spec(tmp_path / f"our-game-{number}.toml").robbers.values()
        assert len({each.color for each in robbers}) == len({each.shape for each in robbers}) == 6


@pytest.mark.parametrize(("names", "games"), [("ABCDE", 1), ("ABCDEFGHIJ", 2), ("ABCDEF", 2)])
def test_files_that_are_left_out_get_no_game(tmp_path, names, games):
    files = pictures(names)
    teacher = Teacher(tmp_path).upload({**files, "copy.png": next(iter(files.values())), "notes.png": b"no picture"})
    assert sorted("".join(groups(teacher))) == list(names) and len(groups(teacher)) == games
    assert max(map(len, groups(teacher))) <= 5


def test_a_child_takes_the_place_of_one_of_ours_and_a_game_without_children_goes(teacher):
    assert groups(pick(teacher, "Anna", "Hedgehog")) == ["BCD", "EFGA"] and teacher.names[0] == "Fox"
    assert groups(pick(teacher, "B", "Boar", "C", "Badger")) == ["D", "EFGCBA"]
    assert groups(pick(teacher, "D", "E")) == ["E", "DFGCBA"]
    teacher.press("Done", "Remove: B", "Yes", "Move cards between sets")
    assert groups(pick(teacher, "E", "Boar")) == ["DFGCEA"]


def test_a_new_game_has_the_title_of_the_others_and_is_not_offered_to_a_child_who_is_alone(teacher, tmp_path):
    pick(teacher.type("Robin Hound", "2a"), "B").press("Into a new set", "Save")
    assert groups(teacher) == ["ACD", "EFG", "B"] and "Into a new set" not in pick(teacher, "B").words
    third = load_spec(tmp_path / "our-game-3.toml")
    assert (third.number, third.titles) == (3, {"": "2a"})


def test_a_pick_in_the_same_game_only_changes_who_is_picked(teacher):
    assert "Where should B go?" in pick(teacher, "Anna", "B").words and groups(teacher) == ["ABCD", "EFG"]
    assert "Pick a card that should go" in pick(teacher, "B").words
