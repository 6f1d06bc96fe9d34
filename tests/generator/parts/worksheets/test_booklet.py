"""The worksheets as a teacher gets them: read back from the PDF."""

import re
from itertools import pairwise

import numpy as np
import pikepdf
import pytest

from robin_hound.templates.edition.language_choice import load_messages
from support.classroom_pages import MAX, MIA, Classroom
from support.readback import check_pdf, ink_box, printed

# Worked out from the rules, not by the engine: the answer in the key, and its choice on the sheet if that has words.
SOLUTIONS = {
    1: ("Dotty keeps the hare.", "{}"),
    2: ("Dotty keeps the boar.", "{}"),
    3: ("Frankie", "{} Frankie"),
    4: ("Dotty keeps the boar.", "{}"),
    5: ("3 steps", "{} 3"),
    6: ("0 steps", "{} 0"),
    7: ("Dotty gives the hare with a coat of arms to Coco.", "{} to Coco"),
    8: ("Dotty", "{} Dotty"),
    9: ("4 tiles further on", "D {} F"),
    10: ("Frankie", "{} Frankie"),
    11: ("Dotty gives the hare to Frankie.", "{} to Frankie"),
    12: ("Dotty", "{} Dotty"),
    13: ("Dotty", "{} Dotty"),
}
LONG_NAME = "Donaudampfschifffahrtsgesellschaftskater"
LAST_BAGS = """
format = 1
rules = ["castle"]
intro = "The count is asleep."
ask = "winner"
move = "give boar to 1"
[position]
face_up = ["boar", "fox"]
hands = [["owl"], ["fox", "hare"]]
dogs = [-2, 2]
treasures = [[3, 3, 2], []]
treasure_pile = [{bags}]
"""
TWO_WAYS = """
format = 1
rules = ["give-new"]
goal = "walk"
[position]
face_up = ["boar", "owl"]
hands = [[], ["owl"], ["hare", "boar"]]
"""


@pytest.fixture
def files(kit):
    return kit(parts="worksheets", lang="en", paper="a4")


@pytest.fixture
def english(files):
    return files["worksheets"]


def edition(folder, spec, **scenarios):
    for name, text in scenarios.items():
        (folder / f"{name}.toml").write_text(text, encoding="utf-8")
    files = [f"{name}.toml" for name in scenarios]
    (folder / "my game.toml").write_text(f"format = 1\nscenarios = {files}\n{spec}", encoding="utf-8")
    return printed(folder, parts="worksheets", lang="en", paper="letter", spec=folder / "my game.toml")


def pages_with(file, words):
    return [page for page in range(1, file.pages + 1) if words in file.text(page)]


def by_number(file, title, opening):
    """The text of each puzzle, or of each entry in the key."""
    text = " ".join(file.text(page) for page in pages_with(file, title))
    starts = []
    while found := re.compile(rf"\b{len(starts) + 1} (?={opening})").search(text, starts[-1] if starts else 0):
        starts.append(found.end())
    return {number: text[start:end] for number, (start, end) in enumerate(pairwise([*starts, None]), 1)}


def puzzles(file):
    return by_number(file, "Name:", "Which|How|You give|You keep|The count|Frankie (keeps|gives)")


def key(files):
    return by_number(files["key"], "Answer key", "[A-F]: ")


def test_the_key_names_the_right_answer_by_its_letter_on_the_sheet(english, files):
    asked, answered = puzzles(english), key(files)
    assert list(asked) == list(answered) == list(SOLUTIONS)
    for number, (answer, choice) in SOLUTIONS.items():
        letter = answered[number][0]
        assert answered[number].startswith(f"{letter}: {answer} "), number
        assert re.search(choice.format(letter), asked[number]), number
        assert "Rule: " in answered[number]


def test_ticking_the_same_place_every_time_solves_no_page(files):
    letters = [entry[0] for entry in key(files).values()]
    assert all(len(set(letters[first : first + 3])) > 1 for first in range(len(letters) - 2))


def test_the_key_explains_the_traps(files):
    answered = key(files)
    assert "Count the gift too" in answered[5]
    assert "already has the fox" in answered[6]
    assert "Rule: Give someone a robber they don’t have yet" in answered[7] and "stays put" not in answered[7]
    assert [number for number, entry in answered.items() if "each one brings enough" in entry] == [12]
    assert "with steps left walks on" in answered[9]
    assert "the gang comes too late" in answered[13]


def test_a_page_tells_the_numbers_that_its_answer_depends_on(english):
    asked = puzzles(english)
    assert [number for number, text in asked.items() if "4 treasure cards" in text] == [11, 13]
    assert "3 3 3" in asked[12]
    assert pages_with(english, "5 treasure cards or 10 bags of gold")[:3] == [7, 8, 9]


def test_puzzles_key_game_and_plans_are_files_of_their_own(files, english):
    assert list(files) == ["worksheets", "key", "short-game", "plans"]
    assert english.path.endswith("robin-hound-en-a4-worksheets.pdf")
    assert pages_with(english, "Tick the right box") == list(range(1, english.pages + 1))
    assert [role for role, file in files.items() if "Rule:" in file.text()] == ["key"]
    titles = ("Worksheets", "Answer key", "Short game", "Lesson plans")
    for file, title in zip(files.values(), titles, strict=True):
        assert all(f"{title} · page {page}" in file.text(page) for page in range(1, file.pages + 1))
        with pikepdf.open(file.path) as pdf:
            assert pdf.Root.ViewerPreferences.Duplex == pikepdf.Name("/Simplex")
            assert str(pdf.docinfo.Title).endswith(title)


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter"), ("zh", "letter")])
def test_pages_are_full_black_and_white_and_worded_for_paper(kit, lang, paper):
    files = kit(parts="worksheets", lang=lang, paper=paper)
    assert [file.pages for file in files.values()] == [9, 2, 4, 3]
    for file in files.values():
        check_pdf(file, lang, pages=[1, file.pages])
        for page in range(1, file.pages + 1):
            width, height = file.size(page)
            above_the_footer = file.image(page, 1, (0, 0, width, height - 14))
            assert np.ptp(np.asarray(above_the_footer), axis=2).max() == 0
            assert ink_box(above_the_footer, 1)[3] > 0.75 * height
    plans = files["plans"]
    on_paper = [*(files[role].text() for role in ("worksheets", "key", "short-game")), plans.text(1), plans.text(2)]
    assert not re.search(
        r"(?i)\b(tap|click|red|tipp\w*|klick\w*|rote\w*)\b|点击|红|rh-|\.pdf|[{}*]", " ".join(on_paper)
    )
    unit = load_messages(lang).text("worksheets.plan.minutes", minutes="")
    for page, phases in ((2, 5), (3, 4)):
        minutes = re.findall(rf"^(\d+){re.escape(unit)} ", plans.lines(page), re.MULTILINE)
        assert len(minutes) == phases
        assert sum(map(int, minutes)) == 45


def test_the_lesson_on_tablets_can_be_followed_on_the_teachers_page(files, tmp_path):
    school = Classroom(tmp_path)
    teacher, mia, _ = school.teacher, school.pupil(MIA), school.pupil(MAX)
    seen = teacher.text
    for action in ("ask:0 first-card", "tally", "end", "seat"):
        teacher.tap(action)
        seen += teacher.text
    mia.close()
    seen += teacher.text
    school.open().tap(f"learner:{MIA.id}", "forgot")
    start, class_list, *named = re.findall("“(.+?)”", files["plans"].text(3))
    assert [start, class_list] == [load_messages("en").text(f"home.{key}") for key in ("class_start", "class_list")]
    assert len(named) == 13 and [words for words in named if words not in seen + teacher.text] == []


def test_another_edition_has_its_own_names_and_numbers(tmp_path, caplog):
    spec = f"""
        [game]
        cast = ["fox", "owl", "cat", "badger", "boar", "hedgehog"]
        forest_tiles = 20
        winning_gold = 14
        max_players = 3
        [robbers.cat]
        name = "{LONG_NAME}"
    """
    files = edition(tmp_path, spec)
    file = files["worksheets"]
    check_pdf(file, "en", pages=[2, 5, file.pages])
    assert f"Dotty keeps the card “{LONG_NAME}”." in key(files)[1]
    assert "Hare" not in file.text()
    assert "14 bags of gold" in file.text(pages_with(file, "How do you win?")[0])
    assert "Enough gold" in caplog.text
    assert list(puzzles(file)) == list(key(files)) == list(range(1, 14))
    assert re.search(r"Children 8–9 .* 31–32 Groups 3 .* 11 ", files["plans"].text(1))


def test_own_scenarios_are_printed_with_all_right_answers_and_the_deciding_treasure(tmp_path):
    files = edition(tmp_path, "", rich=LAST_BAGS.format(bags=2), poor=LAST_BAGS.format(bags=1), ways=TWO_WAYS)
    file = files["worksheets"]
    asked, answered = puzzles(file), key(files)
    assert pages_with(file, "Our own puzzles") == [10, 11, 12]
    assert asked[14].startswith("The count is asleep.")
    assert "2 Next treasure" in asked[14]
    assert "1 Next treasure" in asked[15]
    assert "Next treasure" not in asked[12]
    assert answered[14][3:].startswith("Dotty")
    assert answered[15][3:].startswith("Nobody")
    assert "Tick 2 boxes." in asked[16]
    assert re.findall(r"[A-D]: Dotty gives the (\w+ to \w+)", answered[16]) == ["boar to Frankie", "owl to Coco"]


def test_an_edition_without_any_puzzle_still_gets_a_plan(tmp_path):
    spec = "[game]\ncast = ['fox', 'cat']\ngang_size = 2\nplain_copies = 0\ncrest_copies = 9\n[robbers.cat]"
    files = edition(tmp_path, spec)
    assert list(files) == ["short-game", "plans"]
    assert "Trial round" in files["plans"].text()
    assert "Puzzle" not in files["plans"].text() and "Worksheets" not in files["plans"].text()
