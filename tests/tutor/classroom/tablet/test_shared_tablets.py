"""Several children at one tablet each have a seat."""

import random
from itertools import combinations

import pytest

from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from support.classroom_pages import BEN, MAX, MIA

CHILDREN = [Learner(sign) for sign in combinations(PICTURES, 3)]


def play(school, pages, moves=1000):
    chance = random.Random(1)
    for _ in range(moves):
        for page in pages:
            page.tap(*["here"] * (page.phase == "pass"))
        mover = next((page for page in pages if page.phase == "ask"), None)
        if mover is None:
            return
        table = school.tables.all[int(mover.text.split()[1])]
        mover.answer(chance.choice(table.match.game.legal_moves()))


@pytest.fixture
def game(school):
    pages = school.tablet(MIA, MAX), school.pupil(BEN)
    for page, table in zip(pages, ("new", 1), strict=True):
        page.tap("together", f"sit:{table}")
    for page in pages:
        page.tap("ready")
    return pages


@pytest.mark.parametrize(
    ("companies", "sizes"),
    [([2] * 12 + [1] * 2, [4] * 5 + [3] * 2), ([3] * 4, [3] * 4), ([5, 3, 1], [5, 3, 1]), ([2], [2])],
)
def test_seating_the_class_gives_every_child_a_seat_at_their_partners_table(school, companies, sizes):
    children = iter(CHILDREN)
    groups = [[next(children) for _ in range(size)] for size in companies]
    for group in groups:
        school.tablet(*group)
    school.teacher.tap("seat")
    assert sorted((len(table.children) for table in school.tables.all.values()), reverse=True) == sizes
    assert all(len({school.tables.places[each.id].table.number for each in group}) == 1 for group in groups)
    assert "Not here" not in school.teacher.text and "seat" not in school.teacher.actions


def test_the_tablet_goes_round_through_a_restart_and_the_teacher_sees_who_won(school, game):
    pair, ben = game
    assert pair.scene["frames"][0]["spoken"] == "Mia plays Dotty. Max plays Frankie."
    assert [pair.phase, ben.phase] == ["pass", "wait"] and "I am Mia!" in pair.text
    assert all(name in ben.text for name in ("Mia", "Max", "Ben"))
    play(school, game, 1)
    pair.tap("here")
    school.restart()
    assert pair.phase == "pass" and "I am Max!" in pair.text
    play(school, game)
    winner = (MIA, MAX, BEN)[school.tables.all[1].match.game.winner]
    assert f"{winner.nickname} has won" in school.teacher.text
    for page in game:
        page.tap("ready")
    school.restart()
    assert school.tables.all[1].is_playing and f"{winner.nickname} 1 game won" in school.teacher.text


def test_a_hand_is_covered_when_its_move_is_made_in_a_second_tab(school, game):
    pair, _ = game
    second = school.pupil(MIA, pair.device)
    pair.tap("here")
    play(school, [second], 1)
    assert pair.phase == "pass" and pair.scene["html"] == second.scene["html"]


def test_one_of_two_gets_up_and_comes_back_while_the_other_plays_on(school, game):
    pair, _ = game
    pair.tap("leave", f"get-up:{MIA.id}")
    assert school.tables.all[1].players == ("easy", "child", "child") and "I am Max!" in pair.text
    pair.tap("take-back")
    assert school.tables.all[1].players == ("child",) * 3


def test_a_child_whose_tablet_has_failed_plays_on_at_a_classmates(school, game):
    pair, ben = game
    ben.close()
    pair.tap("leave")
    pair.sign_in(BEN)
    play(school, [pair])
    assert pair.phase == "won"


def test_a_tablet_with_seats_at_two_tables_keeps_neither_waiting(school):
    pages = [school.pupil(child) for child in CHILDREN[:5]]
    school.teacher.tap("seat")
    at = [school.tables.places[child.id].table.number for child in CHILDREN[:5]]
    host, failed = pages[at.index(1)], pages.pop(at.index(2))
    failed.close()
    host.tap("leave")
    host.sign_in(CHILDREN[at.index(2)])
    play(school, pages)
    assert [table.is_playing for table in school.tables.all.values()] == [False, False]


def test_a_latecomer_takes_over_from_a_robot_at_their_partners_table(school):
    tablet = school.pupil(MIA)
    school.teacher.tap("seat")
    tablet.tap("leave")
    tablet.sign_in(MAX)
    school.teacher.tap("seat")
    assert [table.players for table in school.tables.all.values()] == [("child", "child", "easy", "easy")]


def test_the_teacher_is_told_when_a_table_waits_for_a_tablet_that_shows_the_sign_in(school, game):
    game[0].tap("leave", "sign-in")
    assert "Who needs you Mia Must sign in again, and the table is waiting" in school.teacher.text
