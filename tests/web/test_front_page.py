"""The front page as a parent and a teacher use it, and what its links really open."""

import io
import re
from functools import cache
from itertools import product
from urllib.parse import unquote

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat

from support.site import web_space
from support.tutor_browser import new_page

pytestmark = pytest.mark.browser
PAPERS = {"A4": (595, 842), "US Letter": (612, 792)}
INKS = ("Full colour", "Less ink", "To colour in")
INK_IN_A_NAME = dict(zip(INKS, ("", "-saver", "-outline"), strict=True))
PARTS = {"Printing guide": "print, cut, play", "Cards": "Owl", "Tiles and dogs": "Frankie", "Rules": "Who wins?"}
# From the notices of expat, libmpdec, libffi, zstd, bzip2, zlib, Emscripten, musl, mimalloc and dtoa.
IN_PYODIDE = (
    *("Expat maintainers", "Stefan Krah", "Anthony Green", "Meta Platforms", "Julian R Seward", "Mark Adler"),
    *("Emscripten authors", "Rich Felker", "Daan Leijen", "Lucent Technologies"),
)


@pytest.fixture(scope="module")
def address(site):
    with web_space(site) as address:
        yield address


def size_and_pages(file):
    with pypdfium2.PdfDocument(file) as pdf:
        [size] = {tuple(sorted(map(round, pdf.get_page_size(page)))) for page in range(len(pdf))}
        return size, len(pdf)


@cache
def words(file, most_pages=17):
    """Of one game's pages."""
    with pypdfium2.PdfDocument(file) as pdf:
        pages = (pdf[page].get_textpage().get_text_range() for page in range(min(most_pages, len(pdf))))
        return " ".join(" ".join(pages).split())


def first_page(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return pdf[0].render(0.6).to_pil().convert("RGB")


def ink_of(pixels):
    colourfulness = ImageStat.Stat(ImageChops.difference(*pixels.split()[::2])).mean[0]
    return "To colour in" if colourfulness < 0.5 else "Less ink" if colourfulness < 32 else "Full colour"


def shown_files(page, site, section):
    """By name: the file, and the sheets that its link promises."""
    links = page.locator(f"{section} .rh-files a:visible").evaluate_all(
        "links => links.map((link) => [link.querySelector('b').textContent, link.getAttribute('href'), link.innerText])"
    )
    return {name: (site / unquote(href), int(re.search(r"(\d+) sheet|$", told)[1] or 0)) for name, href, told in links}


def test_every_link_opens_the_file_that_its_answers_describe(browser, site, address):
    page = new_page(browser, locale="en-GB")
    page.goto(address)
    sides = ("Yes, by itself", "No: I will fold and glue")
    for paper, side, ink, size in product(PAPERS, sides, INKS, ("One family", "A class: 6 games")):
        for answer in (paper, side, ink, size):
            page.get_by_label(answer).check()
        files, games, is_duplex = shown_files(page, site, "#print"), 6 if "class" in size else 1, "Yes" in side
        assert list(files) == list(PARTS)
        guide, cards = words(files["Printing guide"][0]), files["Cards"][0]
        for name, (file, sheets) in files.items():
            is_two_sided = is_duplex and name in ("Cards", "Rules")
            assert size_and_pages(file) == (PAPERS[paper], sheets * (1 + is_two_sided)) and PARTS[name] in words(file)
            assert name == "Printing guide" or file.name in guide.replace(" ", "")
        first_sheet = first_page(cards)
        assert ink_of(first_sheet) == ink and words(cards).count("Hedgehog") == 6
        assert files["Cards"][1] == (7 if is_duplex else 16) * games
        assert ("Two-sided" in guide, "Fold each strip" in guide) == (is_duplex, not is_duplex)
        assert f"{sum(sheets for _, sheets in files.values())} sheets in all" in page.inner_text("#print")
        preview = site / unquote(page.locator(".rh-preview:visible").get_attribute("src"))
        difference = ImageChops.difference(Image.open(io.BytesIO(preview.read_bytes())), first_sheet)
        assert ImageStat.Stat(difference.convert("L")).mean[0] < 6, "more than its compression can explain"

        for name in re.findall(r"robin-hound-[a-z0-9-]+\.pdf", guide.replace(" ", "")):
            assert (site / "print" / name).exists() and INK_IN_A_NAME[ink] in name

        teachers, class_set = (shown_files(page, site, f".rh-shelves > :{end}-child") for end in ("first", "last"))
        assert teachers["Rules"] == files["Rules"] and (games == 1 or class_set == files)
        (worksheets, sheets), (plan, _) = teachers["Worksheets"], teachers["Lesson plan"]
        assert size_and_pages(worksheets) == (PAPERS[paper], sheets) and sheets > 2
        assert size_and_pages(plan) == (PAPERS[paper], 2)
        assert words(worksheets).endswith(words(plan)) and "Lesson plan" in words(plan)
    page.context.close()


def test_the_sheets_to_draw_on_follow_the_answers(browser, site, address):
    page = new_page(browser, locale="en-GB")
    page.goto(address)
    for paper, side, ink in product(PAPERS, ("Yes, by itself", "No: I will fold and glue"), INKS):
        for answer in (paper, side, ink):
            page.get_by_label(answer).check()
        files = shown_files(page, site, "#own")
        assert list(files) == ["Drawing sheet", "Printing guide", "Blank cards"]
        (sheet, _), (guide, _), (cards, sheets) = files.values()
        assert size_and_pages(sheet) == (PAPERS[paper], 1) and "Draw your robber" in words(sheet)
        assert (size_and_pages(cards), sheets) == (
            ((PAPERS[paper], 8), 4) if "Yes" in side else ((PAPERS[paper], 9), 9)
        )
        assert cards.name in words(guide).replace(" ", "")
        assert all(file.stem.endswith(INK_IN_A_NAME[ink]) for file in (sheet, cards))
    page.context.close()


@pytest.mark.parametrize(
    ("locale", "title", "word", "paper"),
    [
        ("de-AT", "Robin Hund", "inoffiziell", "a4"),
        ("en-US", "Robin Hound", "unofficial", "letter"),
        ("fr", "Robin Hound", "unofficial", "a4"),
    ],
)
def test_it_speaks_the_visitors_language_fits_a_phone_and_asks_no_other_host(
    browser, address, locale, title, word, paper
):
    page, answers = new_page(browser, {"width": 360, "height": 640}, locale=locale, timezone_id="America/Chicago"), []
    page.on("response", answers.append)
    page.on("request", lambda sent: sent.url.startswith(address) or answers.append(None))
    page.goto(address)
    page.get_by_role("heading", name=title, level=1).wait_for()
    page.wait_for_load_state()
    assert word in page.inner_text("header") and "Eugen Wyss" in page.inner_text("footer")
    assert page.locator("[name=paper]:checked").get_attribute("value") == paper
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for link in set(page.evaluate("[...document.links].map((link) => link.href.split('#')[0])")):
        assert link.startswith(address) and page.request.head(link).ok
    assert all(answer and answer.status < 400 for answer in answers) and not page.context.cookies()
    page.locator(".rh-languages a").click()
    page.get_by_role("heading", name="Robin Hound" if title == "Robin Hund" else "Robin Hund", level=1).wait_for()
    page.context.close()


def test_the_one_file_is_small_and_carries_the_licences(site):
    for file in (site / "robin-hound-de.html", site / "licences.txt"):
        text = file.read_text(encoding="utf-8")
        assert file.stat().st_size < 12_000_000
        assert all(name in text for name in ("Mozilla Public License", "PYTHON SOFTWARE", "Open Font", "MIT License"))
        assert [author for author in IN_PYODIDE if author not in text] == []


def test_the_one_file_tells_an_ipad_that_runs_no_scripts_what_to_do(browser, site):
    page = new_page(browser, java_script_enabled=False)
    page.goto((site / "robin-hound-en.html").as_uri())
    assert re.search("iPad.*open the Robin Hound website", page.inner_text("body"))
    page.context.close()


def test_feeding_twice_gives_the_test_the_fronts_and_both_backs(browser, site, address):
    page = new_page(browser, locale="en-GB")
    page.goto(address)
    page.get_by_label("No: I will feed the sheets twice").check()
    for paper, ink, (size, games) in product(PAPERS, INKS, (("One family", 1), ("A class: 6 games", 6))):
        for answer in (paper, ink, size):
            page.get_by_label(answer).check()
        guide, *cards, _, _ = shown_files(page, site, "#print").values()
        assert [(sheets, size_and_pages(file)[1]) for file, sheets in cards] == [
            (2, 2),
            (0, 2),
            (7 * games, 7 * games),
            (0, 7 * games),
            (0, 7 * games),
        ]
        assert all(file.name in words(guide[0]) and size_and_pages(file)[0] == PAPERS[paper] for file, _ in cards)
        assert ink_of(first_page(cards[2][0])) == ink
