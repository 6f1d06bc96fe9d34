"""Printing by clicks gives what `rh-print` gives."""

import io
import zipfile
from dataclasses import fields
from pathlib import Path

import pytest

from robin_hound.generator import Options, print_kit
from robin_hound.generator.print_panel.panel import PrintPanel
from robin_hound.generator.print_panel.printer import Printer
from robin_hound.pages.scene import Scene
from robin_hound.templates import load_spec
from robin_hound.templates.wording.messages import built_in_messages
from support.desk import Page, words_in


class Alone:
    def __init__(self, desk, printer, specs):
        panel = PrintPanel(desk, printer, lambda: specs, "game")
        self.act, self.scene, self.catch_up = panel.act, lambda: Scene(panel.html(), ""), lambda: None


def panel(lang="en", settings=None, specs=None):
    return Page(built_in_messages(lang), lambda desk: Alone(desk, Printer(settings), specs or [load_spec()]))


def only(page, *parts):
    for field in page.values("data-field"):
        if field.startswith("print-part-"):
            page.send(f"{field}:{'yes' if field.removeprefix('print-part-') in parts else ''}")
    return page


def by_command(out, **options):
    paths = [Path(file["path"]) for file in print_kit(Options(out=out, **options))["files"]]
    return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_one_click_gives_the_usual_kit_with_progress(tmp_path):
    page = panel("de").click("print-make")
    assert dict(page.downloads) == by_command(tmp_path, lang="de")
    assert "Zusammen 13 Blatt" in page.words
    assert len(page.steps) > 3 and page.steps == sorted(page.steps)


# Each with the parts to tick, the answers and the same as options.
ORDERS = [
    ("cards", {"paper": "letter", "ink": "saver", "sets": "2"}, {"paper": "letter", "ink": "saver", "sets": 2}),
    ("cards", {"sides": "manual", "size": "mini"}, {"sides": "manual", "card_size": "mini"}),
    ("cards", {"short_edge": "yes"}, {"sides": "duplex-short"}),
    ("cards", {"backless": "yes"}, {"sides": "fronts"}),
    ("box", {"thickness": " 0,4 mm"}, {"card_thickness": 0.4}),
    ("board", {"format": "png"}, {"format": "png"}),
]


@pytest.mark.parametrize(("part", "answers", "options"), ORDERS)
def test_every_answer_is_the_commands_option(tmp_path, part, answers, options):
    page = only(panel(), part).choose(**{f"print_{name}": value for name, value in answers.items()})
    files = dict(page.click("print-make").downloads)
    files = unzipped(*files.values()) if "format" in options else files
    assert files == by_command(tmp_path, lang="en", parts=part, **options)


def test_no_option_is_left_without_a_question():
    asked_here = {name for _, _, options in ORDERS for name in options} | {"parts", "reprint", "offset_x", "offset_y"}
    asked_here.add("home_lang")
    assert {field.name for field in fields(Options)} - asked_here == {"lang", "out", "spec", "drawings"}


def test_lost_pieces_are_clicked(tmp_path):
    page = panel().choose(print_need="lost")
    assert "Which piece is missing?" in page.words and "print-make" not in page.values("data-act")
    page.click("print-lost:owl", "print-found", "print-lost:fox", "print-lost:fox", "print-lost:castle", "print-make")
    assert dict(page.downloads) == by_command(tmp_path, lang="en", reprint="fox,fox,castle")


def test_a_card_that_one_set_of_a_class_has_lost_is_printed_once_with_its_number():
    page = panel().choose(print_sets="6", print_need="lost").click("print-lost:fox", "print-make")
    assert words_in(page.downloads[0][1]).startswith("Fox Robin Hound")
    assert words_in(page.choose(print_mark="4").click("print-make").downloads[0][1]).startswith("Fox 4 Robin Hound")


def test_the_printers_ways_hold_at_the_next_start(tmp_path):
    settings = tmp_path / "settings.json"
    page = panel(settings=settings).choose(print_need="test", print_paper="letter").click("print-make")
    sheet = words_in(page.downloads[0][1])
    assert "Test the printer" in sheet and "--" not in sheet
    page.choose(print_offset_x="1.5", print_offset_y="-2")
    page = only(panel(settings=settings), "cards").click("print-make")
    expected = by_command(tmp_path / "out", lang="en", parts="cards", paper="letter", offset_x=1.5, offset_y=-2)
    assert dict(page.downloads) == expected
    folded = page.choose(print_sides="fold").click("print-make")
    assert dict(folded.downloads) == by_command(
        tmp_path / "out", lang="en", parts="cards", paper="letter", sides="fold"
    )


def test_files_and_preview_go_when_an_answer_changes():
    page = only(panel(), "cards")
    page.click(*page.values("data-when-seen"))
    colour = page.values("alt"), page.values("data-art")
    assert "The first sheet" in colour[0] and page.click("print-make").downloads
    page.choose(print_ink="outline")
    assert not page.downloads
    assert page.click(*page.values("data-when-seen")).values("data-art") != colour[1]


def test_all_games_of_an_edition_are_printed(tmp_path):
    for number, name in enumerate(("Mia", "<b>Jörg"), 1):
        spec = f'format = 1\n[robbers.fox]\nname = "{name}"\n'
        (tmp_path / f"2b-{number}.toml").write_text(spec, encoding="utf-8")
    page = panel(specs=[load_spec(file) for file in sorted(tmp_path.iterdir())])
    (name, archive), *pdfs = only(page, "cards").click("print-make").downloads
    assert name == "robin-hound-2b.zip" and sorted(unzipped(archive).values()) == sorted(data for _, data in pdfs)
    assert [("Mia" in words_in(pdf), "<b>Jörg" in words_in(pdf)) for _, pdf in pdfs[-2:]] == [(1, 0), (0, 1)]
    page.choose(print_need="lost", print_game="2").click("print-lost:fox", "print-make")
    assert "<b>Jörg" in words_in(page.downloads[0][1])


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
@pytest.mark.parametrize(
    ("part", "answers"),
    [
        ("box", {"print_thickness": "thick"}),
        ("box", {"print_thickness": "99"}),
        ("cards", {"print_format": "print-shop", "print_size": "mini"}),
    ],
)
def test_answers_that_do_not_go_together_are_told_without_a_flag(lang, part, answers):
    page = only(panel(lang), part).choose(**answers).click("print-make")
    assert not page.downloads and any("trouble" in each for each in page.values("class"))


def test_the_sheets_to_draw_on_are_those_of_the_command(tmp_path):
    page = panel().choose(print_need="drawing-sheet", print_paper="letter", print_ink="saver").click("print-make")
    options = {"paper": "letter", "ink": "saver"}
    assert dict(page.downloads) == by_command(tmp_path, parts="drawing-sheet", **options)
    page.choose(print_need="blank-cards", print_sides="manual", print_sets="2", print_size="mini").click("print-make")
    options |= {"sides": "manual", "sets": 2, "card_size": "mini"}
    assert dict(page.downloads) == by_command(tmp_path, parts="guide,blank-cards", **options)


@pytest.mark.parametrize(("need", "parts"), [("today", "quick"), ("lesson", "worksheets"), ("week", "week")])
def test_what_somebody_wants_to_do_gives_the_commands_files(tmp_path, need, parts):
    page = panel().choose(print_need=need, print_paper="letter").click("print-make")
    assert dict(page.downloads) == by_command(tmp_path, lang="en", paper="letter", parts=parts)


def letters(page):
    return {name: data for name, data in page.click("print-make").downloads if name.endswith(".pdf")}


def test_the_letter_goes_home_in_the_ticked_languages(tmp_path):
    page = panel("de").choose(print_need="home")
    assert "mindestens eine Sprache" in page.words and "Türkisch" in page.words
    page.choose(print_family_tr="yes", print_family_fr="yes", print_family_ar="yes").choose(print_family_fr="")
    assert letters(page) == by_command(tmp_path, lang="de", home_lang="ar,tr")


def test_a_teacher_adds_a_language_by_clicks():
    page = panel().choose(print_need="home")
    [(name, blank)] = page.downloads
    assert "letter.txt: language: Fill in" in page.upload("print-letter-file", name, blank).words
    italian = blank.decode().replace('code = ""', 'code = "it"').replace('name = ""', 'name = "Italiano"')
    page.upload("print-letter-file", name, italian.replace("Dear family", "Cara famiglia").encode("utf-16"))
    [letter] = letters(page).values()
    assert "Cara famiglia" in words_in(letter) and "Italian" in page.words and "not translated yet" in page.words
