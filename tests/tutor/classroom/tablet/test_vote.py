"""A lesson together, on the tablets, the projector and the teacher's page."""

import re

import pytest

from robin_hound.tutor.progress.records import pupils_in
from robin_hound.tutor.progress.store import MEMORY, Learner, Score
from support.classroom_pages import BEN, ENGLISH, MAX, MIA
from support.tutor_screens import Markup, stars

COURSE = ENGLISH.course


def rows(page):
    """Each answer of the tally in words, with the number of its faces."""
    found = re.findall(r'class="rh-answer.*?aria-label="([^"]*)"(.*?)rh-votes', page.scene["html"])
    return {label: faces.count("rh-figure") for label, faces in found}


def test_all_answer_alone_and_then_see_how_the_class_chose(school):
    teacher, projector = school.teacher, school.projector
    mia, max_, ben = school.pupil(MIA), school.pupil(MAX), school.pupil(BEN)
    mia.tap("open:first-gift", "hint", "pick:owl")
    max_.tap("open:@play", "start")
    before = [page.scene["html"] for page in (mia, max_)]

    teacher.tap("view:lessons", "ask:0 count-steps")
    assert all('data-lesson="count-steps"' in page.scene["html"] for page in (projector, mia, max_, ben))
    assert "hint" not in mia.actions and "0 / 3" in projector.text
    heard = len(ben.received)
    mia.answer("3")
    max_.answer("2")
    max_.force("answer:3")
    assert "2 / 3" in projector.text and not rows(projector) and len(ben.received) == heard
    assert "Mia Right answer" in teacher.text and "Max Wrong answer" in teacher.text
    assert mia.scene["spoken"] == max_.scene["spoken"] and rows(teacher)["2 steps, 1 child"] == 1

    teacher.tap("tally")
    ben.force("answer:3")
    chosen = {label: faces for label, faces in rows(projector).items() if faces}
    assert chosen == {"2 steps, 1 child": 1, "3 steps, 1 child": 1} and rows(ben) == rows(projector)
    assert "rh-judged" not in projector.scene["html"] and "rh-own" in mia.scene["html"]
    teacher.tap("play:2")
    for page in (projector, ben):
        assert page.scene["frames"] and page.scene["spoken"].startswith("2 steps? This answer is not right.")
    teacher.tap("tally")
    assert projector.scene["html"].count("rh-judged") == 1

    teacher.tap("end")
    assert [page.scene["html"] for page in (mia, max_)] == before and "3 children are here" in projector.text
    saved = {pupil.learner: (pupil.stars, pupil.scores) for pupil in school.room.report().pupils}
    assert saved == {
        MIA: ({"count-steps": 3}, {"give-new": Score(1, 0)}),
        MAX: ({}, {"give-new": Score(1, 1)}),
        BEN: ({}, {}),
    }
    projected = "".join(projector.received)
    assert not re.search(f"Mia|Max|Ben|rh-sign|{school.room.links.teachers_token}", projected)


def test_latecomers_reloads_and_a_restart_fall_in_and_nothing_counts_twice(school):
    mia = school.pupil(MIA)
    school.teacher.tap("view:lessons", "ask:0 who-has-it")
    assert [mia.phase, school.projector.phase] == ["watch", "announced"]
    school.teacher.tap("show")
    assert mia.scene["frames"] and school.projector.scene["frames"] and mia.phase == "ask"
    mia.answer("1")
    assert not school.projector.scene["frames"], "a count must not start the moves again"
    max_ = school.pupil(MAX)
    assert max_.scene["frames"] and "watch" in max_.actions, "a latecomer sees the moves too"
    mia.load()
    school.restart()
    twin = school.pupil(MIA, device=mia.device)
    twin.force("answer:2")
    assert [page.phase for page in (mia, twin, max_)] == ["answered", "answered", "ask"]
    assert "1 / 2" in school.projector.text
    assert [pupil.scores.get(MEMORY, Score()).tries for pupil in pupils_in(school.room.progress.rows())] == [0, 1]
    school.teacher.tap("tally", "play:1")
    said = school.projector.scene["spoken"]
    school.restart()
    assert school.pupil(BEN).scene["spoken"] == school.projector.scene["spoken"] == said


def test_a_vote_closed_too_soon_opens_again_and_a_solution_seen_counts_as_shown(school):
    teacher, mia, max_ = school.teacher, school.pupil(MIA), school.pupil(MAX)
    teacher.tap("view:lessons", "ask:0 count-steps")
    mia.answer("1")
    for leader in (teacher, school.open("projector", may_lead=True)):
        leader.tap("tally", "reopen")
    assert mia.phase == "answered"
    max_.answer("3")
    teacher.tap("tally", "play:3", "tally")
    teacher.force("reopen")
    assert mia.phase == "tally"
    school.restart()
    teacher.tap("view:lessons", "ask:0 count-steps")
    mia.answer("3")
    saved = {pupil.learner: (pupil.stars["count-steps"], pupil.shown) for pupil in school.room.report().pupils}
    assert saved == {MIA: (1, {"give-new": 1}), MAX: (3, {})}


def test_two_children_at_one_tablet_answer_in_turn_and_see_nothing_of_each_others_answer(school):
    tablet = school.tablet(MIA, MAX)
    tablet.tap("open:first-gift", "hint")
    before = tablet.scene["html"]
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    tablet.force("answer:1")
    assert "0 / 2" in school.projector.text and "Now Mia takes the tablet" in tablet.text
    tablet.tap(f"hand-over:{MIA.id}")
    tablet.answer("3")
    assert "Now Max takes the tablet" in tablet.text and "Mia" not in tablet.text
    school.restart()
    tablet.tap(f"hand-over:{MAX.id}")
    tablet.answer("1")
    assert school.school_class.vote.answers == {MIA.id: "3", MAX.id: "1"} and tablet.phase == "answered"
    school.teacher.tap("tally")
    assert "rh-own" not in tablet.scene["html"]
    assert shown(school) == {MIA: ({"count-steps": 3}, 0), MAX: ({}, 0)}
    school.teacher.tap("end")
    assert tablet.scene["html"] == before and "Mia Shares a tablet with Max" in school.teacher.text


def test_a_partner_who_comes_in_the_middle_of_a_vote_answers_next(school):
    tablet = school.pupil(MIA)
    school.teacher.tap("ask:0 first-card")
    tablet.answer("keep fox")
    tablet.sign_in(MAX)
    assert "Max" in tablet.text and "Mia" not in tablet.text and "1 / 2" in school.projector.text
    tablet.answer("keep fox")
    assert "2 / 2" in school.projector.text and tablet.phase == "answered"


def test_a_partner_is_not_waited_for_who_has_gone_to_another_tablet_or_is_removed(school):
    tablet = school.tablet(MIA, MAX, BEN)
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    tablet.tap(f"hand-over:{MIA.id}")
    tablet.answer("1")
    assert "1 / 3" in school.projector.text
    school.pupil(MAX).close()
    school.teacher.tap(f"view:remove {BEN.id}", f"remove:{BEN.id}")
    assert "1 / 1" in school.projector.text and tablet.phase == "answered"


def test_the_green_button_alone_leads_along_the_short_path(school):
    projector, asked = school.open("projector", may_lead=True), []
    projector.tap("ask:0 first-card")
    while lesson := re.findall(r'data-lesson="([\w-]+)"', projector.scene["html"]):
        asked += lesson
        [green] = [
            each["data-act"]
            for _, each in Markup(projector.scene["html"]).elements
            if "rh-tool rh-main" in each.values()
        ]
        projector.tap(green)
    assert list(dict.fromkeys(asked)) == [lesson.id for lesson in COURSE.short_path]


def test_the_next_start_goes_on_where_the_class_left_off_through_each_turn_of_a_game(school):
    school.teacher.tap("view:lessons", "ask:0 fresh-card", "end")
    school.restart()
    assert "ask:0 first-gift" in school.teacher.actions
    school.teacher.tap("view:lessons", "ask:0 guided-game", "tally", "ask:1 guided-game")
    assert "2/" in school.projector.text


@pytest.mark.parametrize("lesson", COURSE.lessons, ids=COURSE.titles)
def test_robin_explains_every_answer_that_a_child_can_give(school, lesson):
    mia = school.pupil(MIA)
    for number, task in enumerate(lesson.tasks):
        school.teacher.force(f"ask:{number} {lesson.id}")
        mia.tap(*["watch"] * bool(task.scenario.watch))
        mia.answer(last := list(task.scenario.verdicts)[-1])
        school.teacher.tap("tally", f"play:{last}")
        for answer, verdict in task.scenario.verdicts.items():
            school.teacher.force(f"play:{answer}")
            said = school.projector.scene["spoken"]
            assert task.explain(answer) in said and ("This answer is right!" in said) == verdict.right
            assert bool(school.projector.scene["frames"]) == bool(verdict.events)


def shown(school):
    return {pupil.learner: (pupil.stars, sum(pupil.shown.values())) for pupil in school.room.report().pupils}


@pytest.mark.parametrize("played", ["3", "2"])
def test_any_answer_that_is_played_out_gives_the_right_one_away_to_those_who_are_there(school, played):
    mia, asleep, signing_in, spare = school.pupil(MIA), school.pupil(MAX), school.open(), school.open()
    lea = Learner(("cup", "cup", "cup"), "Lea")
    asleep.close()
    signing_in.tap("new")
    school.teacher.tap("view:lessons", "ask:0 count-steps", "tally", f"play:{played}", "end")
    asleep.load()
    spare.tap("new")
    for page, learner in ((signing_in, BEN), (spare, lea)):
        page.tap(*(f"picture:{picture}" for picture in learner.pictures), f"enrol:{learner.nickname}", "go-on")
    for page in (mia, asleep, signing_in, spare):
        page.tap("open:count-steps")
        page.answer("3")
    copied = {"count-steps": 1}, 1
    assert shown(school) == {MIA: copied, MAX: copied, BEN: copied, lea: ({"count-steps": 3}, 0)}


def test_an_answer_that_a_child_had_found_stays_found_after_it_is_played_out(school):
    mia = school.pupil(MIA)
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    mia.answer("3")
    school.teacher.tap("tally", "play:3", "end")
    mia.tap("open:count-steps")
    mia.answer("3")
    assert stars(mia) == 3 and shown(school) == {MIA: ({"count-steps": 3}, 0)}


def test_a_guest_who_scans_the_code_again_is_still_one_child_who_has_seen_what_they_have_seen(school):
    first = school.open(device="tablet")
    first.tap("guest", "open:count-steps", "hint", "hint", "hint")
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    first.answer("3")
    first.close()
    school.pupil(MIA, "tablet").answer("3")
    assert "Answers: 1 of 1" in school.teacher.text and shown(school) == {MIA: ({"count-steps": 1}, 1)}


def test_the_last_hint_of_a_lesson_alone_holds_in_the_vote_on_it(school):
    mia = school.pupil(MIA)
    mia.tap("open:count-steps", "hint", "hint", "hint")
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    mia.answer("3")
    assert shown(school) == {MIA: ({"count-steps": 1}, 1)}


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_guest_who_votes_and_then_signs_in_is_counted_once(school, is_closed):
    school.pupil(MIA, "tablet").close()
    guest = school.open(device="tablet")
    guest.tap("guest")
    school.teacher.tap("view:lessons", "ask:0 count-steps")
    guest.answer("3")
    guest.tap("sign-in")
    school.teacher.tap(*["tally"] * is_closed)
    guest.sign_in(MIA)
    assert "Answers: 1 of 1" in school.teacher.text and rows(school.teacher)["3 steps, 1 child"] == 1
    assert shown(school) == {MIA: ({"count-steps": 3}, 0)}
