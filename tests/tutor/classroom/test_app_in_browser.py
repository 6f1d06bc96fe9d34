from urllib.parse import urlsplit

import pytest

from robin_hound.templates import load_spec
from robin_hound.templates.course.lessons import load_course
from robin_hound.templates.edition.language_choice import load_messages
from support.tutor_browser import LAYOUT_FAULTS, UPRIGHT, Child, new_page, running_tutor

pytestmark = pytest.mark.browser
COURSE = load_course(load_spec(), load_messages("de"))

# Headless Chromium has no voices, so these stand in for a local and an online one.
VOICES = """
    window.said = [];
    window.voices = [{lang: 'de-DE', localService: false, name: 'online'}];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => { said.push([utterance.voice.name, utterance.text]); utterance.onend(); };
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    with running_tutor(folder, "--app", "--lang", "de") as server:
        yield server
    assert not (folder / "saved" / "tutor.log").exists()


@pytest.fixture
def visit(browser, app):
    pages, strays = [], []

    def visit(script="", **context):
        pages.append(page := new_page(browser, **context))
        page.add_init_script(script)
        page.on("pageerror", strays.append)
        page.on("request", lambda sent: urlsplit(sent.url).hostname in ("127.0.0.1", None) or strays.append(sent.url))
        return Child.in_app(page, app.url)

    yield visit
    for page in pages:
        page.context.close()
    assert not strays


def test_a_child_signs_in_errs_takes_a_hint_and_reloads(visit):
    child = visit(has_touch=True, viewport=UPRIGHT)
    child.tap("new", "picture:fox", "picture:cup", "picture:paw")
    child.page.fill("input", "<b>Jörg 李")
    child.tap("enrol", "short", "open:coat-of-arms")
    child.answer("keep owl+crest")
    assert "musst du sie verschenken" in child.heard
    with child.answered():
        child.button("hint").tap()
    assert "kein Wappen" in child.heard
    child.answer("keep boar")
    assert child.stars == 2
    child.tap("next")
    child.page.reload()
    child.page.wait_for_selector("[data-lesson=fresh-card]")
    child.tap("open:")
    assert child.button("open:coat-of-arms").locator(".rh-earned").count() == 2
    assert child.stage.locator(".rh-nickname").text_content() == "<b>Jörg 李"


TWO_VOICES_AND_A_SOCKET_TO_CUT = """
const voices = ["de-DE", "zh-CN"].map((lang) => ({lang, localService: true, voiceURI: lang}));
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", {value: {
    getVoices: () => voices, cancel() {}, speak(words) { said.push([words.lang, words.text]); words.onend(); },
}});
const Socket = WebSocket;
window.WebSocket = class extends Socket {
    constructor(address) { window.socket = super(window.isCutOff ? address.replace("socket", "nothing") : address); }
};
"""


def test_the_page_its_voice_and_its_notices_follow_the_language(visit):
    child = visit(TWO_VOICES_AND_A_SOCKET_TO_CUT, viewport={"width": 360, "height": 640})
    page = child.page
    child.button("speak").click()
    child.tap("new", "picture:owl", "picture:owl", "picture:owl")
    page.fill("input", "Mei")
    child.switch_to("zh")
    assert child.language == ("zh", "zh", "罗宾打猎") and page.input_value("input") == "Mei"
    assert page.evaluate("said.at(-1)") == ["zh-CN", child.heard]

    child.button("globe").press("Enter")
    assert page.locator(".rh-language-list button").all_inner_texts() == ["Deutsch", "English", "简体中文"]
    assert child.button("sound").is_visible()
    page.keyboard.press("Escape")
    assert page.evaluate("document.activeElement.dataset.act") == "globe"

    page.reload()
    child.settle()
    page.evaluate("isCutOff = true; socket.close()")
    page.get_by_role("alert").filter(has_text="连不上罗宾").get_by_role("button", name="重新加载").wait_for()


def test_every_lesson_is_solved_by_clicking_on_a_small_phone(visit):
    child = visit(viewport={"width": 360, "height": 640})
    child.tap("guest", "short")
    for chapter in COURSE.chapters:
        child.tap(f"continue:{chapter.lessons[0].id}")
        for lesson in chapter.lessons:
            assert child.page.evaluate(LAYOUT_FAULTS) == [], lesson.id
            child.solve(lesson)
            assert child.stars == 3
            child.tap("next")
    assert "Du kennst die Regeln" in child.heard


def test_by_keyboard_alone_and_read_aloud(visit):
    child = visit(VOICES)
    page = child.page

    def reach(action):
        for _ in range(60):
            if page.evaluate("document.activeElement.dataset.act") == action:
                assert page.evaluate("parseFloat(getComputedStyle(document.activeElement).outlineWidth)") >= 3
                return
            page.keyboard.press("Tab")
        pytest.fail(f"{action} cannot be reached")

    for action in ("guest", "open:first-gift", "pick:hare", "answer:give hare to 1"):
        reach(action)
        with child.answered():
            page.keyboard.press("Enter")
    assert child.stars == 3 and "Dein Hund läuft 2 Schritte" in child.heard
    assert page.evaluate("document.activeElement.dataset.act") == "next"

    assert not child.button("speak").is_visible()
    page.evaluate("voices.push({lang: 'de_AT', localService: true, name: 'local'})")
    page.evaluate("speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    reach("speak")
    page.keyboard.press("Space")
    assert page.evaluate("said") == [["local", child.heard]]


def test_dogs_hop_unless_motion_is_reduced_and_a_double_click_is_one(visit):
    child = visit(motion="no-preference")
    page = child.page
    child.tap("guest", "open:count-steps")
    with child.answered():
        child.button("hint").dblclick(delay=60)
    assert "Vergiss dein Geschenk nicht" in child.heard
    page.evaluate("""() => new MutationObserver(([{target}]) => hops.push(target.dataset.tile))
        .observe(document.querySelector('[data-spot=dog-0]'), {attributeFilter: ['data-tile']})""")
    for motion, hops in (("no-preference", ["2", "3", "4"]), ("reduce", ["4"])):
        page.emulate_media(reduced_motion=motion)
        page.evaluate("window.hops = []")
        with child.answered(skip=False):
            child.button("answer:2").click()
        assert page.evaluate("hops") == hops
        child.tap("again")
