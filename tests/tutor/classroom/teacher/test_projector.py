"""The lesson by show of hands, with no tablet or with a few."""

import re

import pytest

from robin_hound.tutor.classroom.teacher.fingers import fingers
from support.classroom_pages import ENGLISH, MIA
from support.tutor_browser import LAYOUT_FAULTS, Child, new_page, running_classroom

COURSE = ENGLISH.course
ONLY_FOR_TABLETS = r"0 / 0|Nobody has answered|rh-code|0 children|0 pupils"


@pytest.fixture
def projector(school):
    """In a network, as far as the pages can tell."""
    school.room.links = school.room.links._replace(host="192.168.1.23")
    school.reload_pages()
    return school.open("projector", may_lead=True)


def by_fingers(page):
    return dict(re.findall(r'data-act="play:([^"]*)"[^>]*><svg class="rh-fingers.*?>(\d+)</text>', page.scene["html"]))


def test_every_answer_has_its_own_fingers_and_plays_out_one_after_another(projector):
    projector.received.clear()
    for lesson in COURSE.lessons:
        for number, task in enumerate(lesson.tasks):
            projector.force(f"ask:{number} {lesson.id}")
            projector.tap(*["show"] * bool(task.scenario.watch))
            shown = by_fingers(projector)
            assert list(shown) == list(task.scenario.verdicts) and len(set(shown.values())) == len(shown)
            assert task.topic != "steps" or all(answer == count for answer, count in shown.items())
            for answer in list(shown)[-2:]:
                projector.tap(f"play:{answer}")
                assert task.explain(answer) in projector.scene["spoken"]
                projector.tap("tally")
            assert by_fingers(projector) == shown and projector.scene["html"].count("rh-judged") == 2
    projector.tap("end")
    assert not re.search(ONLY_FOR_TABLETS, "".join(projector.received))
    projector.tap("invite")
    assert "Scan the code" in projector.text and "not encrypted" in projector.text


def test_her_own_page_plays_out_any_answer_when_no_tablet_votes(school):
    school.teacher.tap("ask:0 first-card", "play:give owl to 1")
    assert "0 of 0" not in "".join(school.teacher.received)


def test_the_way_in_is_projected_only_where_a_tablet_can_take_it(school, projector):
    assert f"192.168.1.23:8866/ {school.room.links.code}" in projector.text and "without tablets" in projector.text
    assert "without tablets" in school.teacher.text and "this computer only" not in school.teacher.text
    school.pupil(MIA)
    projector.tap("ask:0 first-card")
    assert "rh-code" in projector.scene["html"]
    projector.tap("end")
    school.restart()
    assert "rh-code" not in projector.scene["html"] and "this computer only" in school.teacher.text
    assert not {"pair", "view:pupils-code"} & set(school.teacher.actions)


def test_counted_hands_join_the_tablets_answers_and_no_childs_record(school, projector):
    mia = school.pupil(MIA)
    projector.tap("ask:0 first-card")
    mia.answer("keep fox")
    projector.tap("tally", "count:keep fox", "hands:4 keep fox", "count:keep fox", "hands:11 keep fox")
    projector.tap("count:keep owl", "count:", "count:give owl to 1", "hands:2 give owl to 1")
    for nonsense in ("hands:-1 keep fox", "hands:999 keep fox", "hands:² keep fox", "hands:3 no", "count:no"):
        projector.force(nonsense)
    school.restart()
    for page in (projector, school.projector, mia):
        assert [count for count in re.findall(r'rh-votes">(\d+)', page.scene["html"]) if count != "0"] == ["12", "2"]
    assert school.projector.actions == ["speak", "sound", "larger"], "an onlooker has only the switches"
    assert [sum(score.tries for score in pupil.scores.values()) for pupil in school.room.report().pupils] == [1]


@pytest.mark.parametrize("count", range(11))
def test_the_hand_holds_up_as_many_fingers_as_it_says(count):
    heights = re.findall(r'<rect [^>]*height="(\d+)"', fingers(count))
    assert sum(int(height) > 20 for height in heights) == count


@pytest.mark.browser
def test_one_click_on_the_teachers_page_begins_it_and_the_table_takes_her_taps(browser, tmp_path):
    page = new_page(browser)
    with running_classroom(tmp_path) as server:
        Child.in_app(page, server.links[1])
        with page.context.expect_page() as opened:
            page.get_by_role("link", name="Start on the projector").click()
        opened.value.wait_for_selector("[data-lesson=first-card]")
        projector = Child(opened.value.locator(".rh-stage"))
        projector.tap("pick:owl", "answer:give owl to 1")
        assert projector.heard.startswith("This answer is not right.")
        projector.tap("tally")
        assert not projector.page.evaluate(LAYOUT_FAULTS)
        projector.tap("play:keep fox")
        assert projector.heard.startswith("This answer is right!")
    with page.expect_event("requestfailed"):
        page.get_by_text("The class has ended").wait_for()
    with page.expect_event("requestfailed"):
        pass
    assert "The class has ended" in page.inner_text(".rh-banner"), "also after it has looked for the server in vain"
    page.context.close()
