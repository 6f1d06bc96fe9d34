"""The week as a teacher gets it: each plan is followed to the pages that it names."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import comb

import numpy as np
import pytest

from robin_hound.generator.parts.week.seating import seating
from robin_hound.generator.parts.worksheets.groups import group_sizes
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from support.readback import check_pdf, difference, printed

OVERVIEW, NOTES = 1, 7
# Where tables are too few for all to meet anew, each later round keeps this many pairs together, whatever the plan.
MUST_STAY_TOGETHER = {8: 4, 10: 1, 11: 2, 12: 3}


@pytest.fixture
def week(kit):
    return kit(parts="week", lang="en", paper="a4")


def day(week, number):
    return week["1-plans"].text(OVERVIEW + number)


def pupils_pages(week, number):
    """Each run of pages that the day's plan names."""
    named = re.findall(r"pages? (\d+)(?:–(\d+))? of “Pages to copy, days 1–4”", day(week, number))
    return [range(int(first), int(last or first) + 1) for first, last in named]


def printed_table_plans(week):
    """By the size of the class: each round's children, table by table."""
    first, last = map(int, re.search(r"table plan on pages (\d+)–(\d+)", day(week, 4)).groups())
    text = " ".join(map(week["1-plans"].text, range(first, last + 1)))
    cell, plans = r"\d+(?:, \d+)+", {}
    for children, rows in re.findall(
        rf"(\d+) children Table Round 1 Round 2 Round 3((?: [A-H](?: {cell}){{3}})+)", text
    ):
        tables = [list(map(int, each.split(", "))) for each in re.findall(cell, rows)]
        plans[int(children)] = [tables[number::3] for number in range(3)]
    return plans


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter"), ("zh", "letter")])
def test_each_file_has_its_title_and_page_numbers_and_each_day_one_page_of_45_minutes(kit, lang, paper):
    files, text = kit(parts="week", lang=lang, paper=paper), load_messages(lang).text
    assert list(files) == ["1-plans", "2-pupils", "3-key", "4-maths", "5-maths-key"]
    plans, unit = files["1-plans"], text("worksheets.plan.minutes", minutes="")
    for role, name in (("1-plans", "plans"), ("2-pupils", "pupils"), ("3-key", "key")):
        file, title = files[role], text(f"week.file.{name}")
        check_pdf(file, lang, pages=[page for page in (1, 4, 8, 13, 14, 20, 22) if page <= file.pages])
        for page in range(1, file.pages + 1):
            assert f"{title} · {text('worksheets.pages.one_page', page=page)}" in file.text(page)
            assert min(file.type_sizes(page)) >= 9.99, (role, page)
    for number in range(1, 6):
        lines = plans.lines(OVERVIEW + number)
        assert lines.startswith(text("week.day", number=number, topic=text(f"week.topic.{number}")))
        assert text("worksheets.page.quicker") in lines
        assert sum(map(int, re.findall(rf"^(\d+){re.escape(unit)} ", lines, re.MULTILINE))) == 45
    assert not re.search(r"[{}*]|rh-|None", plans.text() + files["2-pupils"].text())


def test_the_pages_that_a_plan_names_hold_what_it_says(week):
    def named(number):
        return [[week["2-pupils"].text(page) for page in pages] for pages in pupils_pages(week, number)]

    [board], game, puzzles, more_puzzles = named(1)
    assert "coat of arms" in board and game[0] == board and "Lid" in game[-1]
    assert all("Tick the right box" in page for page in puzzles + more_puzzles)
    assert f"story on page {NOTES}" in day(week, 1) and "The story, to read aloud" in week["1-plans"].text(NOTES)
    [robbers] = named(2)
    assert len(robbers) == 6 and all("Draw your robber!" in page for page in robbers)
    [[screen]], [[score], [certificate]] = named(3), named(4)
    assert "Card screen" in screen and "Round 3" in score and "Certificate" in certificate
    assert re.findall(r"Plan: page (\d)", week["1-plans"].text(OVERVIEW)) == list("23456")
    assert "Rule:" in week["3-key"].text() and "Rule:" not in week["2-pupils"].text()


def test_the_drawn_cards_are_the_size_of_the_printed_ones_and_have_the_same_signs(week):
    pupils = week["2-pupils"]

    def signs(page, across):
        """Of each card within the page's cutting lines: its corner shape, and whether it has a coat of arms."""
        dark = np.asarray(pupils.image(page, 8).convert("L")) < 128
        (left, *_, right), (*_, bottom) = (np.flatnonzero(dark.sum(axis) > 8 * 120) / 8 for axis in (0, 1))
        assert right - left == pytest.approx(63 * across, abs=0.5)
        for x, y in (
            (left + 63 * column, bottom - 88 * (row + 1)) for column in range(across) for row in range(across)
        ):
            shield = np.asarray(pupils.image(page, 2, (x + 38.5, y + 6, 13, 10)).convert("L"))
            yield pupils.image(page, 4, (x + 7, y + 7, 7.6, 7.6)), bool(shield.mean() < 128)

    drawn = [list(signs(page, 2)) for page in pupils_pages(week, 2)[0]]
    assert all(sorted(crest for _, crest in cards) == [False, False, True, True] for cards in drawn)
    kinds = Counter()
    for page in pupils_pages(week, 1)[1][1:3]:  # the two sheets that hold only robbers
        for shape, crest in signs(page, 3):
            kinds[min(range(6), key=lambda robber: difference(drawn[robber][0][0], shape)), crest] += 1
    assert kinds == {**{(robber, crest): 2 for robber in range(4) for crest in (False, True)}, (4, False): 2}
    assert "there must be 24" in day(week, 3)


@pytest.mark.parametrize("children", range(8, 33))
def test_everybody_plays_every_round_and_meets_as_many_as_can_be(week, children):
    rounds = printed_table_plans(week)[children]
    for tables in rounds:
        assert sorted(child for table in tables for child in table) == list(range(1, children + 1))
        assert {len(table) for table in tables} <= {3, 4}
        assert len(tables) == -(-children // 4)
    met = {pair for tables in rounds for table in tables for pair in combinations(table, 2)}
    in_a_round = sum(comb(len(table), 2) for table in rounds[0])
    assert len(met) == 3 * in_a_round - 2 * MUST_STAY_TOGETHER.get(children, 0)
    in_two_rounds = {pair for tables in rounds[:2] for table in tables for pair in combinations(table, 2)}
    assert len(in_two_rounds) == 2 * in_a_round - MUST_STAY_TOGETHER.get(children, 0)


def test_a_round_is_long_enough_for_nearly_every_game(week):
    longest = int(re.search(r"seldom more than (\d+)", week["1-plans"].text(NOTES))[1])
    rounds = [int(minutes) for minutes in re.findall(r"(\d+) min Round", day(week, 4))]
    assert len(rounds) == 2 and min(rounds) > longest


def test_day_1_makes_a_game_for_each_table_of_the_tournament(week):
    groups = "Children 8 9–12 13–16 17–20 21–24 25–28 29–32 Groups 2 3 4 5 6 7 8"
    assert groups in week["1-plans"].text(NOTES)


@pytest.mark.parametrize(("least", "most"), [(2, 2), (2, 3), (4, 5)])
def test_other_numbers_of_players_seat_everybody_too(least, most):
    rules = replace(load_spec().rules, min_players=least, max_players=most)
    for children in (8, 9, 11, 31):
        for tables in seating(tuple(group_sizes(children, rules))):
            assert sorted(child for table in tables for child in table) == list(range(1, children + 1))
            assert all(least <= len(table) <= most + 1 for table in tables)


def test_another_edition_has_its_own_numbers(tmp_path):
    spec = "[game]\ncast = ['fox', 'owl', 'hare']\ngang_size = 3\nplain_copies = 6\ncrest_copies = 0\nmax_players = 2"
    (tmp_path / "ours.toml").write_text(spec)
    files = printed(tmp_path, parts="week", lang="en", paper="letter", spec=tmp_path / "ours.toml")
    plans = files["1-plans"].text()
    assert "draws it on 2 cards" in plans and "there must be 6" in plans
    assert "some of them play in pairs" in plans
    assert "coat of arms" not in " ".join(day(files, number) for number in range(1, 5))
    assert "3 different robbers are a gang" in files["2-pupils"].text()
    assert all(min(files["1-plans"].type_sizes(page)) >= 9.99 for page in range(1, files["1-plans"].pages + 1))
