"""Children at shared tables: sitting down, dropping out, and coming back."""

import random
import shutil
import time
from itertools import combinations

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import Learner
from robin_hound.tutor.screens.session import Materials
from support.classroom_pages import BEN, MAX, MIA
from support.paths import FORMAT_1
from support.progress_file import all_bytes, forget

SIGNS = [Learner(sign) for sign in combinations(PICTURES, 3)]


def at_one_table(school, *learners):
    pages = [school.pupil(learner) for learner in learners]
    for number, page in enumerate(pages):
        page.tap("together", "sit:1" if number else "sit:new")
    for page in pages:
        page.tap("ready")
    return pages


def play(school, pages, moves=1000):
    chance = random.Random(1)
    for _ in range(moves):
        if mover := next((page for page in pages if page.phase == "ask"), None):
            mover.answer(chance.choice(school.tables.all[1].match.game.legal_moves()))


def test_children_sit_down_and_begin_when_all_are_ready(school):
    pages = [school.pupil(learner) for learner in SIGNS[:6]]
    first, second, *others, sixth = pages
    for page in pages:
        page.tap("together")
    first.tap("sit:new")
    first.force("ready")
    assert first.phase == "seated" and "Wait for a friend" in first.text
    first.tap("add", "add", "remove")
    second.tap("sit:1", "ready")
    assert school.tables.all[1].players == ("child", "child", "easy")
    for page in others:
        page.tap("sit:1")
    sixth.force("sit:1")
    assert sixth.phase == "lobby" and "sit:1" not in sixth.actions
    others.pop().tap("get-up")
    for page in (first, *others):
        assert second.phase == "seated"
        page.tap("ready")
    assert [page.phase for page in pages] == ["ask", "wait", "wait", "wait", "lobby", "lobby"]
    assert school.tables.all[1].players[4] == "easy" and "sit:1" not in sixth.actions


@pytest.mark.parametrize(("children", "sizes"), [(1, [1]), (5, [3, 2]), (8, [4, 4]), (30, [4] * 6 + [3, 3])])
def test_one_tap_seats_the_class_and_robots_fill_the_rest(school, children, sizes):
    pages, at_door = [school.pupil(learner) for learner in SIGNS[:children]], school.open()
    pages[0].tap("open:first-gift", "hint")
    before = pages[0].scene["html"]
    school.teacher.tap("pause:on", "seat")
    assert [table.players for table in school.tables.all.values()] == [
        ("child",) * size + ("easy",) * (4 - size) for size in sizes
    ]
    assert [page.phase for page in pages].count("ask") == len(sizes) and "new" in at_door.actions
    for page in pages:
        seat = school.tables.places[SIGNS[pages.index(page)].id].seat
        assert page.scene["frames"][0]["spoken"] == f"You play {school.materials.messages.dog_name(seat)}."
    games = [table.match for table in school.tables.all.values()]
    at_door.tap("guest")
    school.teacher.tap("seat")
    assert at_door.phase == "ask" and [table.match for table in school.tables.all.values()][:-1] == games
    school.teacher.tap("view:end-games", "end-games")
    assert pages[0].scene["html"] == before


def test_a_whole_game_across_a_vote_and_restarts_and_then_another(school):
    pages = mia, max_ = at_one_table(school, MIA, MAX)
    max_.force("answer:give " + str(school.tables.all[1].match.game.face_up[0]) + " to 1")
    assert not school.tables.all[1].match.record.moves, "it is not his turn"
    play(school, pages, 1)
    assert max_.scene["frames"] and max_.phase == "ask"
    play(school, pages, 8)
    before = [page.scene["html"] for page in pages]
    school.teacher.tap("ask:0 first-card")
    school.restart()
    school.teacher.tap("end")
    assert [page.scene["html"] for page in pages] == before
    play(school, pages)
    mia.tap("ready")
    school.restart()
    assert [page.phase for page in pages] == ["won", "won"] and "ready" not in mia.actions
    max_.tap("ready")
    assert [page.phase for page in pages] == ["wait", "ask"]


def test_a_classmates_sign_opens_no_hand_even_while_their_tablet_is_away(school):
    mia, max_ = at_one_table(school, MIA, MAX)
    play(school, (mia, max_), 6)
    own = mia.scene["html"]
    mia.close()
    peepers = [school.open(device=max_.device), school.open(device=mia.device), school.open()]
    school.restart()
    for peeper in peepers:
        for action in (f"learner:{MIA.id}", "go-on", "yes", "together", "sit:1", "take-back", f"admit:{MIA.id}"):
            peeper.force(action)
        assert peeper.phase == "password" and not any("rh-match" in each for each in peeper.received)
    mia.load()
    assert mia.scene["html"] == own


def test_a_seat_goes_with_its_child_to_a_second_tab_and_to_another_tablet(school):
    mia, max_ = at_one_table(school, MIA, MAX)
    play(school, (mia, max_), 6)
    own = mia.scene["html"]
    new_tab = school.pupil(MIA, device=mia.device)
    assert new_tab.scene["html"] == mia.scene["html"] == own and "Nobody is stuck" in school.teacher.text
    for page in (mia, new_tab):
        page.close()
    assert "lost its connection" in max_.text and "Mia Tablet is not connected" in school.teacher.text
    spare = school.pupil(MIA)
    mia.load()
    assert spare.scene["html"] == own and "lost its connection" not in max_.text
    assert mia.scene["spoken"].startswith("You are signed in on another tablet now.")


def test_a_robot_takes_a_seat_that_is_left_and_its_owner_alone_may_come_back(school):
    mia, max_, ben = at_one_table(school, MIA, MAX, BEN)
    mia.close()
    school.teacher.tap(f"robot:{MIA.id}")
    assert max_.phase == "ask" and max_.scene["frames"]
    max_.tap("leave", "back", "leave", "get-up")
    assert [max_.phase, ben.phase] == ["lobby", "ask"]
    stranger = school.pupil(SIGNS[0])
    stranger.tap("together")
    stranger.force("sit:1")
    max_.tap("sit:1")
    assert school.tables.all[1].players == ("easy", "child", "child") and stranger.phase == "lobby"
    for page in (max_, ben):
        page.tap("leave", "get-up")
    assert not school.tables.all


@pytest.mark.parametrize("tablet", ["own", "spare"])
def test_a_child_whose_seat_went_to_a_robot_is_offered_it_back_on_returning(school, tablet):
    mia, max_ = at_one_table(school, MIA, MAX)
    mia.close()
    school.teacher.tap(f"robot:{MIA.id}")
    school.restart()
    if tablet == "own":
        mia.load()
    else:
        mia = school.pupil(MIA)
    assert "Do you want your seat back?" in mia.text
    mia.tap("take-back")
    assert [mia.phase, max_.phase] == ["wait", "ask"] and school.tables.all[1].players == ("child", "child")
    assert [frame["spoken"] for frame in mia.scene["frames"]] == ["You play Dotty."], "the robot's move was not hers"
    school.teacher.tap(f"view:robot {MIA.id}", f"robot:{MIA.id}")
    mia.tap("leave-to-robot")
    mia.load()
    assert mia.phase != "offer" and school.tables.all[1].players == ("easy", "child")


def test_a_tablet_that_has_gone_does_not_keep_the_others_from_beginning(school, monkeypatch):
    pages = [school.pupil(learner) for learner in (MIA, MAX, BEN)]
    for page, table in zip(pages, ("new", 1, 1), strict=True):
        page.tap("together", f"sit:{table}")
    pages.pop().close()
    for page in pages:
        page.tap("ready")
    now = time.monotonic()
    for seconds, phase in ((20, "seated"), (40, "ask")):
        monkeypatch.setattr(time, "monotonic", lambda seconds=seconds: now + seconds)
        school.tick()
        assert pages[0].phase == phase


def test_forgetting_takes_a_child_from_the_table_and_the_vote(school):
    mia, max_ = at_one_table(school, MIA, MAX)
    school.teacher.tap("ask:0 first-card")
    for page in (mia, max_):
        page.answer("keep fox")

    def left_after(*options):
        assert forget(school.folder, *options) == 0
        return all_bytes(school.folder)

    left = []
    school.restart(lambda: left.append(left_after("--forget", "Mia")))
    assert b"Max" in left[0] and not any(trace in left[0] for trace in (b"Mia", b"fox cup paw", mia.device.encode()))
    assert "Answers: 1 of 1" in school.teacher.text and "new" in mia.actions
    school.teacher.tap("end")
    assert max_.phase == "ask"
    school.restart(lambda: left.append(left_after("--forget-all")))
    assert b"Max" not in left[1] and not school.tables.all


def test_a_table_and_a_vote_of_another_edition_are_left_out(school, tmp_path):
    pages = at_one_table(school, MIA, MAX)
    play(school, pages, 12)
    school.teacher.tap("view:lessons", "ask:0 first-gang")
    spec = load_spec(shutil.copytree(FORMAT_1, tmp_path / "edition") / "spec.toml")
    school.materials = Materials(spec, load_messages("en", spec))
    school.restart()
    assert [page.phase for page in pages] == ["lobby", "lobby"]


def test_a_guest_who_signs_in_during_a_vote_keeps_their_seat_and_is_listed_once(school):
    guest, _ = school.open(), school.pupil(MAX)
    guest.tap("guest")
    school.teacher.tap("seat", "ask:0 first-card")
    guest.sign_in(MIA)
    school.teacher.tap("end")
    assert "rh-shared" in guest.scene["html"] and "Guest" not in school.teacher.text


def test_robots_moves_for_a_seat_that_its_child_has_taken_back_meanwhile_are_dropped(school):
    mia, _ = at_one_table(school, MIA, MAX)
    school.teacher.receive(school.teacher.conversation.reply({"step": 0, "action": f"robot:{MIA.id}"}))
    [chore] = school.room.new_chores()
    assert school.room.new_chores() == []
    mia.receive(mia.conversation.news())
    mia.tap("take-back")
    chore.finish(chore.work())
    assert mia.phase == "ask" and not school.tables.all[1].match.played
