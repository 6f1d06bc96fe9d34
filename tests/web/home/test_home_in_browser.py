"""The home page in Chromium."""

from urllib.parse import urlsplit

from robin_hound.generator.print_panel.needs import NEEDS
from robin_hound.templates.wording.messages import built_in_messages
from support.desk import words_in
from support.home import GrownUp, running_home

PHONE = {"width": 360, "height": 640}
TOO_WIDE = """() => [...document.querySelectorAll('.rh-desk :is(a, button, select, label, p, h1, h2, h3)')]
    .filter((each) => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > each.clientWidth + 1
        && each.clientWidth && each.tagName !== 'SELECT')
    .map((each) => each.textContent)"""


def test_two_tabs_share_their_choices_and_one_button_ends_all(browser, tmp_path):
    with running_home(tmp_path) as server:
        first, second, strays = GrownUp.at(browser, server.url), GrownUp.at(browser, server.url), []
        first.page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or strays.append(sent))
        first.click("Replace a lost card").click("Test the printer").choose("print-offset-x", "1.5").click("US Letter")
        first.click("Make a game that lasts").page.get_by_alt_text("The first sheet").wait_for()
        second.page.get_by_text("Deutsch").click()
        second.page.get_by_text("Ein haltbares Spiel basteln").click()
        second.page.get_by_text("Dateien erstellen").click()
        name, cards = second.settle().download("Karten")
        assert name.startswith("robin-hound-de-letter-cards") and "Fuchs" in words_in(cards)

        first.page.evaluate("dispatchEvent(new Event('focus'))")
        first.page.get_by_text("Programm beenden").click()
        first.page.get_by_text("alles ist gespeichert").wait_for()
        assert server.process.wait(60) == 0
        second.page.get_by_text(built_in_messages("de").text("desk.offline")).wait_for()
    assert not (first.errors or second.errors or strays or (tmp_path / "errors.txt").read_text())


def test_it_fits_a_phone_in_each_language(browser, tmp_path):
    for lang in ("en", "de", "zh"):
        text = built_in_messages(lang).text
        with running_home(tmp_path, "--lang", lang) as server:
            grown_up = GrownUp.at(browser, server.url, PHONE).click(text("printing.needs.game"))
            for words in ("more", "make", *(f"needs.{need}" for need in NEEDS)):
                assert grown_up.click(text(f"printing.{words}")).page.evaluate(TOO_WIDE) == []
            assert grown_up.click(text("home.records_open")).page.evaluate(TOO_WIDE) == []
