"""Playing without a mouse, without seeing the screen, or with larger text."""

import re

import pytest

from support.accessibility import serious_faults
from support.tutor_browser import LAYOUT_FAULTS, Child, new_page, running_tutor

pytestmark = pytest.mark.browser
# What a screen reader would read from the live regions, and what a stand-in voice is given to say.
EARS = """
window.read = [];
window.said = [];
new MutationObserver((changes) => changes.filter(({ target }) => target.matches?.("[aria-live]"))
    .forEach(({ target, addedNodes }) => addedNodes.forEach((node) => read.push([target.role, node.textContent]))))
    .observe(document, { childList: true, subtree: true });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
speechSynthesis.speak = (words) => { said.push(words.text); words.onend(); };
"""
GOLD = re.compile(r"\d bags? of gold")


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("every-child")
    (folder / "game.toml").write_text("format = 1\n[game]\nwinning_treasures = 2")
    with running_tutor(folder, "--app", "--lang", "en", "--spec", "game.toml") as server:
        yield server


@pytest.fixture
def child(browser, app):
    page = new_page(browser)
    page.add_init_script(EARS)
    yield Child.in_app(page, app.url)
    page.context.close()


def press(child, wanted):
    """Tabs to a button that the selector matches. It must have a name."""
    page = child.page
    for _ in range(80):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", wanted):
            assert page.evaluate("document.activeElement.ariaLabel || document.activeElement.textContent")
            with child.answered():
                return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"{wanted} cannot be reached")


def take_a_turn(child):
    """Gives what Robin's bubble has shown."""
    shown = child.stage.locator(".rh-lines").inner_text()
    press(child, "[data-act=hint]")
    hint = child.stage.locator(".rh-lead").inner_text()
    press(child, ".rh-face-up .rh-hinted button")
    press(child, ".rh-seat.rh-hinted button")
    return shown, hint


def test_a_whole_game_by_keyboard_tells_every_move_once_and_no_gold_of_the_robots(child):
    for action in ("guest", "open:@play", "add", "start"):
        press(child, f'[data-act="{action}"]')
    turns = 0
    while child.phase != "won":
        take_a_turn(child)
        turns += 1
        assert child.page.evaluate("document.activeElement.closest('.rh-content') !== null"), "the focus is lost"
    moves = [words for role, words in child.page.evaluate("read") if role == "log"]
    movers = [found[1] for words in moves if (found := re.match(r"(\w+) (keep|give)s? ", words))]
    assert movers == (["You", "Frankie", "Coco"] * turns)[: len(movers)] and movers.count("You") == turns
    assert not [words for words in moves if GOLD.search(words) and not re.search(r"\bYou\b| wins", words)]


def test_at_a_shared_tablet_neither_the_voice_nor_the_live_regions_tell_gold_or_a_hint(child):
    child.button("speak").click()
    child.tap("guest", "open:@play", "seat:1 child", "start")
    shown, hints = [], set()
    while child.phase != "won":
        heard = [*child.page.evaluate("said"), *(words for _, words in child.page.evaluate("read"))]
        press(child, "[data-act=here]")
        words, hint = take_a_turn(child)
        shown.append(words)
        hints.add(hint)
    aim = next(words for words in heard if "The first to have" in words)
    assert len(heard) > 4 * len(shown) and any(GOLD.search(words) for words in shown[2:])
    assert not [
        words for words in heard if words != aim and (GOLD.search(words) or any(each in words for each in hints))
    ]


def test_larger_text_is_half_as_large_again_fits_and_outlasts_a_reload(child):
    def size():
        return child.stage.locator(".rh-lines .rh-main").evaluate(
            "(node) => parseFloat(getComputedStyle(node).fontSize)"
        )

    child.tap("guest", "open:first-gift")
    usual = size()
    child.button("globe").click()
    assert serious_faults(child.page) == []
    child.button("larger").click()
    child.page.reload()
    child.settle()
    assert size() == pytest.approx(1.5 * usual, abs=0.1) and child.page.evaluate(LAYOUT_FAULTS) == []
