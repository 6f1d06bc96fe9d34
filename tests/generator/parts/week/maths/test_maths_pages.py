"""The maths pages and their key as a teacher gets them: read back from the PDF."""

import ctypes
import math
import re
from functools import cache

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import pytest

from robin_hound.generator.job import job_for
from robin_hound.generator.options import Options
from robin_hound.generator.parts.week.maths.booklet import maths_key, maths_pages, maths_plan
from robin_hound.generator.render.pdf import pdf_bytes

CATS = [f"cat{number}" for number in range(12)]
SPECS = {
    "usual": "",
    "scarce": "[game]\nforest_tiles = 4\ngang_size = 3\nwinning_gold = 7\n[treasures]\n1 = 12\n2 = 9\n3 = 1",
    "large": f"[game]\ncast = {CATS}\nforest_tiles = 40\ngang_size = 12\nwinning_gold = 16\nwinning_treasures = 9\n"
    + "[treasures]\n1 = 30\n9 = 30\n"
    + "".join(f'[robbers.{cat}]\nname = "Donaudampfschifffahrtsgesellschafts{cat}"\n' for cat in CATS),
}
KITS = [("usual", "en", "a4"), ("usual", "de", "letter"), ("usual", "zh", "letter"), ("large", "de", "letter")]
# Worked out from the rendered pages, not by the engine.
SOLUTIONS = {
    1: ["1 4, 7.", "Row 1: 1. Row 2: 3. Row 3: 2."],
    2: ["Row 1: 3 + 1 or 2 + 2. Row 2: 3 + 3. Row 3: 3 + 2.", "The second dog has 6 bags of gold."],
    3: ["There are 5 ways.", "3 3 3 1 3 3 2 2 3 3 2 1 1 3 2 2 2 1 2 2 2 2 2", "No. Even the richest cards make only 9"],
    4: ["stops on space 6.", "4, 0, 7, 3."],
    5: ["3, 7, 2.", "3, 5, 4, 8.", "stops on space 2."],
    6: ["4, 5, 6, 7, 8.", "There are 5 ways.", "Each move is 4 steps."],
    7: ["20 strokes in all. 8 10 2", "it is gift, dog walks."],
    9: ["The blot hides 3 strokes."],
    10: ["A: possible.", "B: certain.", "C: impossible.", "D: possible."],
    11: ["A: certain.", "B: impossible.", "C: possible.", "D: impossible."],
    12: ["A: possible.", "B: impossible.", "C: certain.", "There are 3 ways. 3 3 2 3 3 1 3 2 2"],
}


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    @cache
    def job_of(edition="usual", lang="en", paper="a4"):
        spec = tmp_path_factory.mktemp(edition) / "game.toml"
        spec.write_text(f"format = 1\n{SPECS[edition]}", encoding="utf-8")
        return job_for(Options(spec=spec, lang=lang, paper=paper))

    return job_of


@pytest.fixture(scope="module")
def pages(job):
    @cache
    def pages_of(make, edition, lang, paper):
        document = make(job(edition, lang, paper))
        return list(pypdfium2.PdfDocument(pdf_bytes(document.pages, document.title, lang, document.ink)))

    return pages_of


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def type_sizes(page):
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    for index in range(text.count_chars()):
        if not chr(pdfium.FPDFText_GetUnicode(text, index)).isspace():
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            yield pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)


def key_entries(key):
    _, *parts = re.split(r"Page (\d+): ", " ".join(map(text_of, key)))
    return dict(zip(map(int, parts[::2]), parts[1::2], strict=True))


@pytest.mark.parametrize("kit", KITS, ids="-".join)
@pytest.mark.parametrize("make", [maths_pages, maths_key])
def test_each_page_is_titled_numbered_legible_and_inside_the_margins(job, pages, make, kit):
    title = job(*kit).messages.text("maths.title" if make is maths_pages else "maths.key.title")
    for number, page in enumerate(pages(make, *kit), 1):
        assert text_of(page).endswith(f"{title} · {number}")
        assert min(type_sizes(page)) > 9.99
        ink = np.asarray(page.render(scale=25.4 / 72).to_pil().convert("L")) < 200
        assert ink[8:-6, 12:-12].sum() == ink.sum() > 0  # a pixel is a millimetre


@pytest.mark.parametrize("kit", KITS, ids="-".join)
def test_each_topic_has_three_pages_that_stand_alone(job, pages, kit):
    say = job(*kit).messages.text
    titles = [say(f"maths.{topic}.title") for topic in ("gold", "ring", "tally", "chance") for _ in range(3)]
    for title, page in zip(titles, pages(maths_pages, *kit), strict=True):
        assert text_of(page).startswith(f"{title} {say('worksheets.name')}")


def test_the_key_agrees_with_the_pages(pages):
    entries = key_entries(pages(maths_key, *KITS[0]))
    assert list(entries) == list(range(1, 13))
    for number, answers in SOLUTIONS.items():
        for answer in answers:
            assert answer in entries[number]
    for entry in entries.values():
        assert "A child might say:" in entry
        assert "Listen for this:" in entry


def test_the_key_counts_the_moves_that_the_page_prints(pages):
    moves = re.search(r"make a stroke for it\.([\d ]+)Steps", text_of(pages(maths_pages, *KITS[0])[7]))[1].split()
    counts = ", ".join(str(moves.count(steps)) for steps in "12345")
    assert f"{counts}. There are {len(moves)} strokes" in key_entries(pages(maths_key, *KITS[0]))[8]


def test_another_edition_states_its_own_numbers_and_its_rare_cards(pages):
    texts = [text_of(page) for page in pages(maths_pages, "scarce", "en", "a4")]
    for page in (0, 1, 2, 11):
        assert "You win with 7 bags of gold or more." in texts[page]
        assert "The game has only 1 card with a 3." in texts[page]
    assert "One move is 1 to 3 steps." in texts[5]
    assert "Once round the ring is 5 steps." in texts[8]


@pytest.mark.parametrize("lang", ["en", "de", "zh"])
def test_the_plan_fills_a_lesson_and_names_every_page(job, lang):
    plan = maths_plan(job("usual", lang))
    assert sum(minutes for minutes, _, _ in plan.phases) == 45
    for text in (" ".join(plan.prepare), " ".join(words for _, _, words in plan.phases)):
        assert set(re.findall(r"\d+–\d+", text)) == {"1–3", "4–6", "7–9", "10–12"}
