"""What the teacher sees of the class, and does to it."""

import re
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from robin_hound.tutor.progress.records import read_pupils
from robin_hound.web.home.tutor_cli import main
from support.classroom_pages import BEN, MAX, MIA
from support.progress_file import all_bytes, locked
from support.tutor_screens import Markup


def card(school, name):
    cards = re.findall(r'<div class="rh-pupil-card[ "].*?</strong>', school.teacher.scene["html"])
    [own] = [each for each in cards if f"<bdi>{name}</bdi>" in each]
    return " ".join(Markup(own.replace("<", " <")).text.split()).removeprefix(f"{name} ")


@pytest.fixture
def later(monkeypatch, school):
    def let_pass(seconds):
        now = time.monotonic
        monkeypatch.setattr(time, "monotonic", lambda: now() + seconds)
        school.tick()

    return let_pass


def test_it_shows_who_is_here_and_where(school):
    school.room.links = school.room.links._replace(host="192.168.1.23")  # where tablets are waited for
    school.reload_pages()
    assert "0 children are here" in school.teacher.text
    mia, max_, guest, _ = school.pupil(MIA), school.pupil(MAX), school.open(), school.open()
    school.pupil(BEN).close()
    guest.tap("guest", "open:practice")
    mia.tap("open:first-gift")
    assert "3 children are here · 1 is signing in" in school.teacher.text
    names = ("Mia", "Max", "Guest", "&lt;b&gt;Ben")
    assert [card(school, name) for name in names] == [
        "Your first gift",
        "Choosing a lesson",
        "Practice",
        "<b>Ben Not here",
    ]
    max_.tap("open:@play")
    mia.tap("open:", "together")
    assert [card(school, name) for name in names[:2]] == ["Looking for a table", "Playing alone"]


def test_a_child_is_stuck_after_two_slips_the_last_hint_or_a_minute_and_on_the_rule_they_broke(school, later):
    mia, max_ = school.pupil(MIA), school.pupil(MAX)
    mia.tap("open:longest-walk")
    mia.answer("keep badger+crest")
    assert "Nobody is stuck" in school.teacher.text
    mia.answer("keep badger+crest")
    mia.load()
    assert card(school, "Mia") == "The longest walk Stuck: Coat of arms"
    assert "Who needs you Mia Stuck: Coat of arms" in school.teacher.text
    max_.tap("open:who-has-it", "watch", "hint", "hint")
    assert card(school, "Max") == "Who has it?"
    max_.tap("hint")
    assert card(school, "Max") == "Who has it? Stuck: Remembering cards"
    max_.answer(school.materials.course.lesson("who-has-it").tasks[0].scenario.right_answers[0])
    mia.tap("open:", "open:first-card")
    assert "Nobody is stuck" in school.teacher.text
    later(61)
    assert [card(school, "Mia"), card(school, "Max")] == [
        "Your first robber No tap for a minute: Taking a card",
        "Who has it?",
    ]
    school.teacher.tap("pause:on")
    later(61)
    assert "Nobody is stuck" in school.teacher.text
    school.teacher.tap("pause:off")
    assert "Nobody is stuck" in school.teacher.text


def test_it_lists_what_goes_wrong_most_with_the_guests_who_are_here(school):
    mia, guest = school.pupil(MIA), school.open()
    mia.tap("open:new-robber")
    mia.answer("keep fox")
    mia.answer("keep hare")
    guest.tap("guest", "open:longest-walk")
    guest.answer("keep badger+crest")
    guest.answer("keep badger+crest")
    assert re.search("goes wrong most Coat of arms 2 of 2 wrong .* Keeping 1 of 2 wrong", school.teacher.text)


def test_a_pause_covers_every_tablet_takes_no_tap_and_outlasts_a_restart(school):
    mia, at_door = school.pupil(MIA), school.open()
    mia.tap("open:first-gift")
    mia.answer("keep owl")
    before = mia.scene
    school.teacher.tap("pause:on")
    school.restart()
    mia.force("again")
    assert [page.phase for page in (mia, at_door, school.open())] == ["paused"] * 3
    school.teacher.tap("pause:off")
    assert before["frames"] and (mia.scene["html"], mia.scene["frames"]) == (before["html"], [])
    assert "new" in at_door.actions


def test_a_tap_that_crosses_the_teachers_counts_for_neither_screen(school):
    mia = school.pupil(MIA)
    mia.tap("open:count-steps")
    tap = {"step": mia.scene["step"], "action": "answer:3"}
    school.teacher.receive(school.teacher.conversation.reply({"step": 0, "action": "ask:0 count-steps"}))
    mia.send(tap)
    mia.send(tap)
    assert mia.phase == "ask" and "rh-vote" in mia.scene["html"] and not school.room.progress.scores(MIA)


def test_the_teachers_tap_counts_however_often_the_page_has_changed_meanwhile(school):
    step = school.teacher.scene["step"]
    mia = school.pupil(MIA)
    school.teacher.send({"step": step, "action": "pause:on"})
    assert mia.phase == "paused"


def test_a_stray_sign_in_is_removed_after_a_question_from_all_that_holds_it(sqlite_keeps_deleted_text, school):
    mia, stray, at_door = school.pupil(MIA), school.pupil(MAX), school.open()
    stray.tap("open:first-card")
    stray.answer("keep fox")
    school.pupil(MAX, stray.device).close()
    school.teacher.tap("seat", "ask:0 first-card")
    stray.answer("keep fox")
    school.save()
    assert main(["--report", "--no-browser", "--data-dir", str(school.folder)]) == 0
    school.teacher.tap(f"view:remove {MAX.id}")
    assert "Remove Max" in school.teacher.text and "3 stars" in school.teacher.text
    school.teacher.tap("view:", f"view:remove {MAX.id}", f"remove:{MAX.id}")
    assert "Answers: 0 of 1" in school.teacher.text and "Max" not in school.teacher.text
    assert f"learner:{MIA.id}" in stray.actions and "Max" not in stray.text + at_door.text
    school.teacher.tap("end")
    assert mia.phase == "ask"
    school.room.progress.save_game(MAX, "game", "of a tap that was still under way")
    school.save()
    assert [pupil.learner for pupil in read_pupils(school.folder)] == [MIA]
    left = b"".join(file.read_bytes() for file in school.folder.rglob("*") if file.is_file())
    assert b"Mia" in left and b"Max" not in left and b"owl owl" not in left
    assert not any(MAX.id in row for rows in school.room.progress.rows().values() for row in rows)
    assert school.pupil(MAX).actions.count("open:first-card") and not school.room.progress.stars(MAX)


def test_a_guest_is_sent_back_to_the_sign_in(school):
    guest = school.open()
    guest.tap("guest")
    [asking] = [action for action in school.teacher.actions if "remove" in action]
    school.teacher.tap(asking, asking.replace("view:remove ", "remove:"))
    assert "new" in guest.actions and guest.id not in "".join(school.teacher.received)


def test_no_pupils_page_takes_the_teachers_actions(school):
    mia, max_ = school.pupil(MIA), school.pupil(MAX)
    for action in ("pause:on", "ask:0 first-card", "seat", f"remove:{MAX.id}"):
        mia.force(action)
        school.projector.force(action)
    assert "open:first-card" in max_.actions and not school.projector.actions
    leading = school.open("projector", may_lead=True)
    leading.force(f"remove:{MAX.id}")
    leading.tap("pause:on", "pause:off")
    assert "open:first-card" in max_.actions


def test_the_page_says_so_while_the_disk_still_has_a_removed_child(school, monkeypatch):
    school.pupil(MAX)
    school.save()
    assert main(["--report", "--no-browser", "--data-dir", str(school.folder)]) == 0
    school.teacher.tap(f"view:remove {MAX.id}", f"remove:{MAX.id}")

    def told():
        school.save()
        school.tick()
        return school.teacher.text

    with locked(school.folder):
        with monkeypatch.context() as open_in_excel:
            open_in_excel.setattr(Path, "unlink", Mock(side_effect=PermissionError))
            assert "An earlier report still names" in told()
        assert "not deleted from the disk yet" in told()
    assert "whom you removed" not in told() and b"Max" not in all_bytes(school.folder)


@pytest.mark.parametrize("taps", [("pause:on", "pause:off"), ("ask:0 first-card", "end")])
def test_a_hand_at_a_shared_tablet_is_covered_when_the_game_comes_back(school, taps):
    tablet = school.pupil(MIA)
    tablet.tap("open:@play", "seat:1 child", "start", "here")
    school.teacher.tap(*taps)
    assert tablet.phase == "pass"


def test_the_teacher_looks_up_secret_pictures_and_lets_several_in_at_once(school):
    for learner in (MIA, MAX):
        school.room.progress.enrol(learner)
    pages = [school.open(), school.open()]
    for page, learner in zip(pages, (MIA, MAX), strict=True):
        page.tap(f"learner:{learner.id}")
    assert "rh-slot" not in school.teacher.scene["html"]
    school.teacher.tap(f"view:password {MIA.id}")
    names = [
        school.materials.messages.text(f"tutor.secret_picture.{each}") for each in school.room.progress.password(MIA)
    ]
    assert len(names) == 2 and f'aria-label="{", ".join(names)}"' in school.teacher.scene["html"]
    school.teacher.tap("view:", "admit-all")
    assert [page.phase for page in pages] == ["remember", "remember"]
