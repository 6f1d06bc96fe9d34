"""Signing in to a class: a tap on a sign is not enough, and nobody is left outside."""

import pytest

from robin_hound.tutor.progress.class_list import add_child
from robin_hound.tutor.progress.records import editing
from robin_hound.tutor.progress.signs import SECRET_PICTURES
from robin_hound.tutor.progress.store import Learner
from support.classroom_pages import BEN, MAX, MIA


def password(school, learner):
    return [f"secret:{picture}" for picture in school.room.progress.password(learner)]


def wrong_password(school, learner):
    return [each for picture in SECRET_PICTURES if (each := f"secret:{picture}") not in password(school, learner)][:2]


def new_sign(learner):
    return ["new", *(f"picture:{picture}" for picture in learner.pictures)]


def listed(page):
    return [action.removeprefix("learner:") for action in page.actions if action.startswith("learner:")]


def test_a_newcomer_is_shown_the_password_that_opens_their_record_in_either_order(school):
    first = school.open()
    first.tap(*new_sign(MIA), "enrol:Mia")
    one, other = school.room.progress.password(MIA)
    school.restart()
    assert first.phase == "remember" and first.scene["html"].count('"rh-slot"') == 2
    first.tap("go-on")
    for pictures in ((one, other), (other, one)):
        page = school.open()
        page.tap(f"learner:{MIA.id}", *(f"secret:{picture}" for picture in pictures))
        assert "together" in page.actions


def test_what_a_page_is_sent_before_the_password_does_not_depend_on_it(school, monkeypatch):
    school.pupil(MIA).close()
    sent = []
    for pictures in (("heart", "star"), ("heart", "moon"), ("drop", "moon")):
        monkeypatch.setattr(school.room.progress, "password", lambda _, pictures=pictures: pictures)
        page = school.open()
        page.tap(f"learner:{MIA.id}", "secret:heart", "secret:cross", "forgot")
        sent.append(page.received)
    assert sent[0] == sent[1] == sent[2]


@pytest.mark.parametrize(
    "way", [[f"learner:{MIA.id}"], [*new_sign(MIA), "mine"], [*new_sign(MAX), "enrol: MIA", "mine"]]
)
def test_three_wrong_tries_by_any_way_in_end_the_guessing_on_that_tablet_alone(school, way):
    mia, guesser = school.pupil(MIA), school.open()
    guesser.tap(*way, *wrong_password(school, MIA) * 3)
    new_tab = school.open(device=guesser.device)
    new_tab.tap(*way)
    for action in password(school, MIA):
        new_tab.force(action)
    assert [guesser.phase, new_tab.phase] == ["help", "help"] and "together" in mia.actions
    school.teacher.tap(f"refuse:{MIA.id}")
    assert "belongs to another child" in guesser.text and "Nobody is stuck" in school.teacher.text
    assert "together" in school.pupil(MIA).actions


def test_the_teacher_lets_in_one_who_has_forgotten_also_during_a_pause_and_only_on_one_tablet(school):
    school.pupil(MIA).close()
    before, (joker, mia) = password(school, MIA), (school.open(), school.open())
    for page in (joker, mia):
        page.tap(f"learner:{MIA.id}", "forgot")
    assert "Mia Does not know the secret pictures" in school.teacher.text
    school.teacher.tap("pause:on", f"admit:{MIA.id}", "pause:off")
    assert [mia.phase, joker.phase] == ["remember", "who"] and password(school, MIA) == before
    mia.tap("go-on")
    assert "together" in mia.actions


def test_a_child_from_before_passwords_is_let_in_by_the_teacher_and_then_has_one(school):
    school.room.progress.record_stars(MIA, "first-card", 3)
    page = school.open()
    page.tap(f"learner:{MIA.id}")
    school.restart()
    school.teacher.tap(f"admit:{MIA.id}")
    page.tap("go-on")
    assert len(password(school, MIA)) == 2 and 'aria-label="3 stars"' in page.scene["html"]


def test_a_name_that_exists_is_asked_about_for_each_child_who_has_it(school):
    first, second = (add_child(school.room.progress, "Leon") for _ in range(2))
    page = school.open()
    sign = next(each for each in (MAX, Learner(("cup",) * 3)) if each.id not in (first.id, second.id))
    page.tap(*new_sign(sign), "enrol:leon ", "not-mine", "mine", *password(school, second))
    assert school.room.progress.learners() == [first, second] and second.id in school.school_class.attendance.present
    third = school.open()
    third.tap(*new_sign(sign), "enrol:Leon", "not-mine", "not-mine", "go-on")
    assert [each.nickname for each in school.room.progress.learners()] == ["Leon"] * 3


def test_the_list_is_in_order_and_shows_newcomers_and_new_names_at_once(school):
    waiting, mia = school.open(), school.pupil(MIA)
    assert listed(waiting) == [MIA.id]
    school.save()
    with editing(school.folder) as progress:
        added = {name: add_child(progress, name).id for name in ("张伟", "Zoe", "Änne", "李娜", "ben")}
        progress.rename(MIA, "Clara")
    school.save()
    school.tick()
    added["Clara"] = MIA.id
    assert listed(waiting) == [added[name] for name in ("Änne", "ben", "Clara", "Zoe", "张伟", "李娜")]
    assert "Clara" in mia.text and "together" in mia.actions


def test_a_second_child_says_whether_the_first_is_still_there(school):
    tablet = school.tablet(MIA, MAX)
    tablet.tap("sign-in", f"learner:{MIA.id}")
    assert "Mia" in tablet.text and "2 children are here" in school.teacher.text
    tablet.tap("sign-in", *new_sign(BEN), "enrol:Ben", "go-on")
    assert "share this tablet with Mia, Max?" in tablet.text
    tablet.tap("no", "sign-in", f"learner:{MIA.id}")
    assert tablet.phase == "password" and "1 child is here" in school.teacher.text


def test_a_child_signs_out_and_the_partner_stays(school):
    tablet = school.tablet(MIA, MAX)
    tablet.tap("sign-in", f"leave:{MAX.id}", "back")
    assert "Mia" in tablet.text and "Max Not here" in school.teacher.text
    tablet.tap("sign-in", f"leave:{MIA.id}")
    assert "back" not in tablet.actions and "0 children are here" in school.teacher.text


def test_who_finds_a_tablet_with_its_tab_closed_gets_nothing_of_those_who_were_there(school):
    earlier = school.tablet(MIA, MAX)
    earlier.close()
    page = school.pupil(BEN, earlier.device)
    page.tap("sign-in", f"learner:{MIA.id}")
    assert page.phase == "password"


def test_a_guest_is_told_that_stars_are_not_kept_and_keeps_them_on_signing_up(school):
    guest = school.open()
    guest.tap("guest")
    assert "don’t keep a guest’s stars" in guest.scene["spoken"]
    guest.tap("open:first-card")
    guest.answer("keep fox")
    guest.tap("open:", "sign-in", *new_sign(MIA), "enrol:Mia", "go-on")
    assert school.room.progress.stars(MIA) == {"first-card": 3} and "don’t keep" not in guest.text
    assert "1 child is here" in school.teacher.text


@pytest.mark.parametrize(("answers", "stars"), [(["yes"], {"first-card": 3}), (["no", "no"], {})])
def test_a_child_of_the_list_gets_the_guests_stars_only_if_they_were_the_guest(school, answers, stars):
    school.pupil(MIA).close()
    guest = school.open()
    guest.tap("guest", "open:first-card")
    guest.answer("keep fox")
    guest.tap("open:", "sign-in", f"learner:{MIA.id}", *password(school, MIA), *answers)
    assert school.room.progress.stars(MIA) == stars and "Guest" not in school.teacher.text


def test_the_app_without_a_teacher_asks_for_a_password_only_where_there_is_one(school):
    school.pupil(MIA)
    school.save()
    school.pages = []
    school.start(has_teacher=False)
    page = school.open()
    page.tap(*new_sign(MAX), "enrol:Max", "sign-in", f"learner:{MAX.id}", "sign-in", f"learner:{MIA.id}", "forgot")
    assert "Ask a grown-up" in page.text and not password(school, MAX)
    assert all("open:first-card" in school.pupil(MIA).actions for _ in range(2))


def test_a_sign_that_a_classmate_took_a_moment_ago_is_picked_anew(school):
    slow = school.open()
    slow.tap(*new_sign(MIA))
    school.pupil(MIA)
    slow.tap("enrol:Ben")
    assert "has that sign already" in slow.text and "mine" not in slow.actions
    slow.tap("back")
    assert "rh-wrong" not in slow.scene["html"]
