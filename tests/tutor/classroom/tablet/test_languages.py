"""Each child has their own language in a class, and the teacher keeps theirs."""

import html
import json
import re

import pytest

from robin_hound.tutor.classroom.documents import stage_page
from robin_hound.tutor.classroom.teacher.leading import asking
from support.classroom_pages import BEN, ENGLISH, MAX, MIA

GERMAN, CHINESE = ENGLISH.edition.materials("de"), ENGLISH.edition.materials("zh")


def language(page):
    return page.scene["wording"]["lang"]


def question(materials):
    return materials.course.lesson("first-card").tasks[0].question


def test_it_outlasts_a_restart_and_the_teacher_reads_their_own(school):
    mia = school.pupil(MIA)
    mia.tap("open:first-gift", "pick:owl")
    mia.force("language:zh")
    school.restart()
    assert language(mia) == "zh" and "answer:give owl to 1" in mia.actions
    assert ENGLISH.titles["first-gift"] in school.teacher.text
    for page in (school.teacher, school.projector):
        page.force("language:zh")
        assert "globe" not in page.actions and max(page.text) < "\u3000"
    assert school.room.report().messages.code == "en"
    assert language(school.pupil(MIA)) == "zh" and language(mia.sign_in(MAX)) == "en"


def test_children_at_one_tablet_each_vote_once_in_their_own(school):
    school.pupil(MIA).force("language:zh")
    pair, ben = school.tablet(MIA, MAX), school.pupil(BEN)
    school.teacher.force(asking(ENGLISH.course.lesson("first-card"), 0))
    pair.tap(f"hand-over:{MIA.id}")
    assert question(CHINESE) in pair.scene["spoken"] and question(ENGLISH) in ben.scene["spoken"]
    pair.answer("keep fox")
    pair.tap(f"hand-over:{MAX.id}", "pick:fox")
    assert language(pair) == "en"
    pair.force("language:de")
    assert question(GERMAN) in pair.scene["spoken"] and question(ENGLISH) in school.projector.text
    pair.tap("answer:keep fox")
    pair.force("language:de")
    progress = school.room.progress
    assert pair.phase == "answered" and school.school_class.vote.tally == {"keep fox": 2}
    assert [progress.choice(each, "language") for each in (MIA, MAX, BEN)] == ["zh", "de", ""]
    assert [score.tries for score in progress.scores(MAX).values()] == [1]


def test_after_a_vote_the_covered_lesson_is_in_the_new_language(school):
    mia = school.pupil(MIA)
    mia.tap("open:first-gift", "hint")
    school.teacher.force(asking(ENGLISH.course.lesson("first-card"), 0))
    mia.force("language:de")
    assert question(GERMAN) in mia.scene["spoken"]
    school.teacher.force("end")
    assert GERMAN.course.lesson("first-gift").tasks[0].nudge in mia.scene["spoken"]


def test_a_pause_holds_in_every_language(school):
    pages = school.pupil(MIA), school.open()
    school.teacher.force("pause:on")
    for page in pages:
        page.force("language:de")
        assert page.phase == "paused" and page.scene["spoken"] == GERMAN.messages.text("together.paused")
    school.teacher.force("pause:off")
    assert [language(page) for page in pages] == ["de", "de"] and "Ich bin neu" in pages[1].text


def test_at_a_table_a_covered_hand_stays_covered_and_each_turn_is_in_its_childs_language(school):
    pair, ben = school.tablet(MIA, MAX), school.pupil(BEN)
    for page, table in ((pair, "new"), (ben, 1)):
        page.tap("together", f"sit:{table}")
    for page in (pair, ben):
        page.tap("ready")
    covered, bens = pair.scene["html"], len(ben.received)
    pair.force("language:de")
    assert pair.phase == "pass" and "Ich bin Mia!" in pair.text and not pair.scene["frames"]
    pair.force("language:en")
    assert pair.scene["html"] == covered and len(ben.received) == bens
    pair.tap("here", "hint")
    pair.force("language:zh")
    assert pair.phase == "ask" and not re.search("[a-z] [a-z]", pair.scene["spoken"] + pair.text.partition("Ben")[2])
    pair.answer(school.tables.all[1].match.game.legal_moves()[0])
    assert "I am Max!" in pair.text and len(school.tables.all[1].match.played) == 1
    assert school.room.progress.choice(MIA, "language") == "zh"


@pytest.mark.parametrize("materials", [GERMAN, CHINESE])
def test_the_page_is_told_all_that_it_would_have_had_in_that_language(school, materials):
    page = school.open()
    page.force(f"language:{materials.messages.code}")
    served, _ = stage_page(materials.messages, "tablet", school.room.links, makes_sounds=False)
    settings = json.loads(html.unescape(re.search('data-settings="([^"]*)"', served)[1]))
    worded = settings.keys() - {"socket", "needs", "makesSounds", "followsBack"}
    assert all(page.scene["wording"][key] == settings[key] for key in worded)
