"""From a child's taps to what the teacher reads."""

import csv
import re
import shutil
from datetime import date
from itertools import combinations

import pytest

from robin_hound.engine import RULE_IDS
from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.wording.languages import built_in_codes
from robin_hound.templates.wording.messages import built_in_messages
from robin_hound.tutor import Tutor
from robin_hound.tutor.progress.records import Pupil, read_pupils
from robin_hound.tutor.progress.report import Report
from robin_hound.tutor.progress.report_page import report_page
from robin_hound.tutor.progress.signs import PICTURES
from robin_hound.tutor.progress.store import MEMORY, Learner, Score
from robin_hound.web.home.tutor_cli import main
from support.paths import FORMAT_1
from support.tutor_browser import new_page
from support.tutor_screens import Markup, answer, tap

COURSE = load_course(load_spec(), built_in_messages())


def answers(lesson, right):
    return [each for each, v in COURSE.lesson(lesson).tasks[0].scenario.verdicts.items() if v.right == right]


def reported(folder, *options):
    """The page's cells and the spreadsheet's columns, for the only pupil."""
    assert main(["--report", "--no-browser", "--lang", "en", "--data-dir", str(folder), *options]) == 0
    sheet, page = (file.read_text(encoding="utf-8-sig") for file in sorted((folder / "reports").iterdir()))
    [row] = csv.DictReader(sheet.splitlines())
    cells = re.findall(r"<td.*?</td>", page.partition('scope="row"')[2])
    return [Markup(cell.replace("<small", " <small")).text for cell in cells], row


def test_wrong_memories_and_a_copied_answer_no_longer_look_like_success(tmp_path, calendar):
    tutor = Tutor("en", learner="Max", data_dir=tmp_path)
    tap(remembering := tutor.lesson("who-has-it"), "watch")
    for _ in range(5):
        answer(remembering, answers("who-has-it", right=False)[0])
        tap(remembering, "again")
    tap(copying := tutor.lesson("first-gift"), "hint", "hint", "hint")
    answer(copying, answers("first-gift", right=True)[0])
    tap(finding := tutor.lesson("first-card"), "hint", "hint")
    answer(finding, "keep fox")

    cells, row = reported(tmp_path)
    assert cells == ["2", "3", "✓ 1/1", "! 0/1 +1 with help", "! 0/5", "2★", "○"]
    assert list(row.items()) == [
        ("Child", "Max"),
        ("Sign", ""),
        ("Lessons solved", "2"),
        ("Stars", "3"),
        ("Taking a card: tries", "1"),
        ("Taking a card: mistakes", "0"),
        ("Giving a new robber: tries", "1"),
        ("Giving a new robber: mistakes", "0"),
        ("Remembering cards: tries", "5"),
        ("Remembering cards: mistakes", "5"),
        ("Taking a card: right with help", "0"),
        ("Giving a new robber: right with help", "1"),
        ("Remembering cards: right with help", "0"),
        ("Lessons solved on their own", COURSE.titles["first-card"]),
        ("Lessons solved with help", COURSE.titles["first-gift"]),
    ]
    calendar.pass_midnight()
    tap(copying, "again")
    answer(copying, answers("first-gift", right=True)[0])
    assert reported(tmp_path)[0][3:] == ["1/2 +1 with help", "! 0/5", "2★", "3★"]


def test_a_move_by_heart_counts_for_memory_and_for_its_rule(tmp_path):
    tap(stage := Tutor("en", learner="Max", data_dir=tmp_path).lesson("memory-gift"), "watch")
    answer(stage, answers("memory-gift", right=True)[0])
    assert read_pupils(tmp_path)[0].scores == {MEMORY: Score(1, 0), "give-duplicate": Score(1, 0)}


def test_a_lesson_of_another_edition_or_one_being_rewritten_goes_by_its_id(tmp_path):
    edition = shutil.copytree(FORMAT_1, tmp_path / "edition")
    (edition / "spec.toml").write_text('format = 1\nscenarios = ["owl-post.toml"]')
    tutor = Tutor("en", edition / "spec.toml", learner="Max", data_dir=tmp_path)
    lesson = (stage := tutor.lesson("owl-post")).session.course.lesson("owl-post")
    answer(stage, lesson.tasks[0].scenario.right_answers[0])
    with_spec = ("--spec", str(edition / "spec.toml"))
    assert reported(tmp_path, *with_spec)[1]["Lessons solved on their own"] == lesson.title != "owl-post"
    (edition / "owl-post.toml").write_text("[[")
    assert [reported(tmp_path, *each)[1]["Lessons solved on their own"] for each in ((), with_spec)] == ["owl-post"] * 2


def test_among_equal_mistakes_the_fewer_tries_are_harder():
    pupil = Pupil(Learner(), {}, {"keep": Score(9, 2), "gang": Score(3, 2), "castle": Score(4, 0)})
    report = Report([pupil], load_spec(), built_in_messages())
    assert report.missed == ["gang", "keep"]
    assert re.findall(r"<td[^>]*>([^<]*/[^<]*)<", report_page(report, date.today())) == ["7/9", "✓ 4/4", "! 1/3"] * 2


def fullest_report(lang):
    messages = built_in_messages(lang)
    titles, topics = load_course(load_spec(), messages).titles, (*RULE_IDS, MEMORY)
    record = dict.fromkeys(titles, 3), dict.fromkeys(topics, Score(29, 10)), dict.fromkeys(topics, 7)
    pupils = [Pupil(Learner(sign, "W" * 24), *record) for sign in list(combinations(PICTURES, 3))[:30]]
    return report_page(Report(pupils, load_spec(), messages, titles), date.today())


@pytest.mark.browser
@pytest.mark.parametrize("lang", built_in_codes())
def test_the_fullest_report_fits_a_laptop_and_only_its_tables_scroll_on_a_phone(browser, lang):
    page = new_page(browser)
    page.set_content(fullest_report(lang))
    for width, measured in ((1280 - 17, "table"), (360, ".rh-scrolls")):  # less a scroll bar
        page.set_viewport_size({"width": width, "height": 720})
        edges = page.locator(measured).evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().right)")
        assert len(edges) == 2 and max(edges) <= page.evaluate("document.documentElement.scrollWidth") == width
    page.context.close()


def test_one_childs_many_tries_do_not_speak_for_the_class():
    scores = [{"keep": Score(9, 8), "crest": Score(1, 0)}, {"crest": Score(2, 1)}, {"crest": Score(1, 1)}]
    pupils = [Pupil(Learner(nickname=str(number)), {}, each) for number, each in enumerate(scores)]
    assert Report(pupils, load_spec(), built_in_messages()).missed == ["crest", "keep"]
