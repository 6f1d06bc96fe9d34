"""The front page as a parent and a teacher use it, and what its links really open."""

import io
import math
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


def choose(page, section, *answers):
    for answer in answers:
        page.locator(section).get_by_label(answer).check()


@pytest.fixture
def front(browser, address):
    page = new_page(browser, locale="en-GB")
    page.goto(address)
    yield page
    page.context.close()


def test_the_quick_kit_is_offered_first(front, site):
    assert list(shown_files(front, site, "#print")) == ["Quick kit"]
    assert not front.locator("#print [name=sides]").first.is_visible()
    for paper, ink in product(PAPERS, INKS):
        choose(front, "#print", paper, ink)
        [(file, sheets)] = shown_files(front, site, "#print").values()
        assert size_and_pages(file) == (PAPERS[paper], sheets) and file.stem.endswith(f"quick{INK_IN_A_NAME[ink]}")


def test_every_link_opens_the_file_that_its_answers_describe(front, site):
    choose(front, "#print", "Make a game that lasts")
    sides = ("Yes, by itself", "No: I will fold and glue")
    for paper, side, ink, size in product(PAPERS, sides, INKS, ("One family", "A class: 6 sets")):
        choose(front, "#print", paper, side, ink, size)
        files, games, is_duplex = shown_files(front, site, "#print"), 6 if "class" in size else 1, "Yes" in side
        assert list(files) == [*PARTS, "Help at the table", "Box"]
        guide, cards = words(files["Printing guide"][0]), files["Cards"][0]
        for name, (file, sheets) in files.items():
            is_two_sided = is_duplex and name in ("Cards", "Rules")
            measures, pages = size_and_pages(file)
            assert (measures, math.ceil(pages / (1 + is_two_sided))) == (PAPERS[paper], sheets)
        assert all(phrase in words(files[name][0]) for name, phrase in PARTS.items())
        assert all(f"{name} · {files[name][1]} sheets" in guide for name in list(PARTS)[1:])
        assert ("0.5mm" in files["Box"][0].name) != is_duplex
        first_sheet = first_page(cards)
        assert ink_of(first_sheet) == ink and words(cards).count("Hedgehog") == 6
        assert files["Cards"][1] == (7 if is_duplex else 16) * games
        assert ("Print on both sides" in guide, "Fold each strip" in guide) == (is_duplex, not is_duplex)
        assert f"{sum(files[name][1] for name in PARTS)} sheets in all" in front.inner_text("#print")
        preview = site / unquote(front.locator("#print .rh-preview:visible").get_attribute("src"))
        difference = ImageChops.difference(Image.open(io.BytesIO(preview.read_bytes())), first_sheet)
        assert ImageStat.Stat(difference.convert("L")).mean[0] < 6, "more than its compression can explain"
    choose(front, "#print", "Low vision")
    assert all("large" in shown_files(front, site, "#print")[name][0].name for name in ("Cards", "Rules"))


def test_the_printer_test_is_for_cards_that_have_printed_backs(front, site):
    choose(front, "#print", "Test the printer", "US Letter")
    [(file, _)] = shown_files(front, site, "#print").values()
    assert size_and_pages(file) == (PAPERS["US Letter"], 2)
    choose(front, "#print", "No: I will fold and glue")
    assert not shown_files(front, site, "#print") and "need no test" in front.inner_text("#print")


def test_teachers_see_which_paper_they_get_and_the_answers_outlive_a_reload(front, site):
    choose(front, "#teachers", "US Letter")
    for need, count in (("Teach one lesson", 4), ("Plan a project week", 5), ("Send a letter home", 12)):
        choose(front, "#teachers", need)
        front.reload()
        files = shown_files(front, site, "#teachers").values()
        assert [size_and_pages(file) for file, _ in files] == [(PAPERS["US Letter"], sheets) for _, sheets in files]
        assert front.inner_text("#teachers").count("US Letter · PDF") == len(files) == count
    assert front.locator("#print").get_by_label("US Letter").is_checked()


def test_the_sheets_to_draw_on_follow_the_answers(front, site):
    for paper, ink in product(PAPERS, INKS):
        choose(front, "#own", "Draw on a drawing sheet", paper, ink)
        [(sheet, _)] = shown_files(front, site, "#own").values()
        assert size_and_pages(sheet) == (PAPERS[paper], 1) and "Draw your robber" in words(sheet)
        for side, pages, expected in (("Yes, by itself", 8, 4), ("No: I will fold and glue", 9, 9)):
            choose(front, "#own", "Draw on blank cards", side)
            (guide, _), (cards, sheets) = shown_files(front, site, "#own").values()
            assert (size_and_pages(cards), sheets) == ((PAPERS[paper], pages), expected)
            assert "Blank cards" in words(guide)
            assert all(file.stem.endswith(INK_IN_A_NAME[ink]) for file in (sheet, cards))


def test_the_handbook_opens_with_its_pictures(front):
    front.get_by_role("link", name="Handbook").click()
    front.get_by_role("link", name="Lead a class with tablets").click()
    assert "Start a class" in front.inner_text("#class li")
    front.wait_for_function("[...document.images].filter((each) => each.naturalWidth).length == 9")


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
    assert page.locator("#print [name=paper]:checked").get_attribute("value") == paper
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for link in set(page.evaluate("[...document.links].map((link) => link.href.split('#')[0])")):
        assert link.startswith(address) and page.request.head(link).ok
    assert all(answer and answer.status < 400 for answer in answers) and not page.context.cookies()
    page.locator(".rh-languages [hreflang]").click()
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


def test_feeding_twice_gives_the_test_the_fronts_and_both_backs(front, site):
    choose(front, "#print", "Make a game that lasts", "feed each sheet twice")
    for paper, ink, (size, games) in product(PAPERS, INKS, (("One family", 1), ("A class: 6 sets", 6))):
        choose(front, "#print", paper, ink, size)
        cards = [each for name, each in shown_files(front, site, "#print").items() if name.startswith("Cards")]
        pages = [(sheets, size_and_pages(file)[1]) for file, sheets in cards]
        assert pages == [(2, 2), (0, 2), (7 * games, 7 * games), (0, 7 * games), (0, 7 * games)]
        assert all(size_and_pages(file)[0] == PAPERS[paper] for file, _ in cards)
        assert ink_of(first_page(cards[2][0])) == ink
