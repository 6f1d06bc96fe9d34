"""A sign is on one device at a time, as anybody can tap a classmate's."""

import time

import pytest

from support.classroom_pages import MIA


def test_a_second_tablet_can_neither_answer_for_a_child_nor_get_their_seat(school):
    mia, other = school.pupil(MIA), school.pupil(MIA)
    assert other.phase == "elsewhere" and "Mia Another tablet asks" in school.teacher.text
    school.teacher.tap("ask:0 first-card")
    other.force("answer:give fox to 1")
    mia.close()
    mia.load()
    other.load()
    assert [mia.phase, other.phase] == ["ask", "elsewhere"] and "0 / 1" in school.projector.text
    school.teacher.tap("end", "seat")
    assert [mia.phase, other.phase] == ["ask", "elsewhere"]
    school.teacher.tap(f"refuse:{MIA.id}")
    assert mia.phase == "ask" and "new" in other.actions and "Another tablet" not in school.teacher.text
    assert other.scene["spoken"].startswith("Your teacher has signed you out")
    other.tap("guest")
    other.tap("sign-in")
    assert "signed you out" not in other.text


def test_the_teacher_lets_a_child_change_tablets_also_during_a_pause(school):
    old, new = school.pupil(MIA), school.pupil(MIA)
    school.teacher.tap("pause:on", f"admit:{MIA.id}", "pause:off")
    assert "together" in new.actions and "new" in old.actions
    new.tap("sign-in")
    old.tap(f"learner:{MIA.id}")
    new.tap("back")
    assert "together" in old.actions and new.phase == "elsewhere", "consent is for once"


def test_one_who_waits_comes_in_when_the_sign_is_given_up_or_its_tablet_stays_away(school, monkeypatch):
    first, second, third = (school.pupil(MIA) for _ in range(3))
    first.tap("sign-in")
    assert "together" in second.actions and third.phase == "elsewhere"
    second.close()
    assert third.phase == "elsewhere", "it may only be reloading"
    later = time.monotonic() + 20
    monkeypatch.setattr(time, "monotonic", lambda: later)
    school.tick()
    assert "together" in third.actions


@pytest.mark.parametrize("pause", ["off", "on"])
def test_a_tablet_that_was_left_behind_stays_signed_out(school, pause):
    old, new = school.pupil(MIA), school.pupil(MIA)
    school.teacher.force(f"pause:{pause}")
    school.teacher.tap(f"admit:{MIA.id}")
    school.restart()
    school.teacher.force("pause:off")
    assert "new" in old.actions and "together" in new.actions


def test_a_restart_does_not_give_a_sign_to_the_tablet_that_is_back_first(school):
    mia, other = school.pupil(MIA), school.pupil(MIA)
    mia.close()
    school.restart()
    assert other.phase == "elsewhere"
    mia.load()
    assert "together" in mia.actions and other.phase == "elsewhere"


def test_the_app_without_a_teacher_keeps_nobody_waiting(school):
    school.pupil(MIA)
    school.save()
    school.pages = []
    school.start(has_teacher=False)
    assert all("open:first-card" in school.pupil(MIA).actions for _ in range(2))


def test_a_sign_that_a_classmate_took_a_moment_ago_is_picked_anew(school):
    slow = school.open()
    slow.tap("new", *(f"picture:{picture}" for picture in MIA.pictures))
    school.pupil(MIA)
    slow.tap("enrol:Ben")
    assert "has that sign already" in slow.text and "mine" not in slow.actions
    slow.tap("back")
    assert "rh-wrong" not in slow.scene["html"]
