"""The tutor under Pyodide: from the one file with no network, and from a site under a sub-path."""

import html
import json
import re
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from robin_hound.web.cli import main
from robin_hound.web.downloads import QUESTIONS
from support.paths import FORMAT_1
from support.reviews import review_a_lost_game
from support.site import RETURN, SIGN_UP, learn, stars_on_the_map, web_space
from support.tutor_browser import LAYOUT_FAULTS, Child
from support.waiting import until

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("place", ["one file", "site"])
def test_a_lesson_practice_and_a_whole_game_its_review_and_the_stars_after_a_reload(page, site, tmp_path, place):
    requests = []
    page.context.on("request", lambda sent: sent.url.startswith(("blob:", "data:")) or requests.append(sent.url))
    with web_space(site) as address:
        if place == "site":
            page.goto(address + "de.html")
            page.get_by_role("link", name="Mit Robin lernen").click()
            url = page.url
        else:
            page.context.set_offline(True)
            address = url = Path(shutil.copy(site / "robin-hound-de.html", tmp_path / "Stick ä #1.html")).as_uri()
        (child := Child.in_app(page, url)).tap(*SIGN_UP)
        learn(child)
        child.tap("open:practice")
        child.go_back()
        child.tap("open:@play", "seat:1 medium", "start")
        child.follow_the_coach()
        child.switch_to("en")
        table = child.stage.locator(".rh-table").aria_snapshot()
        child = Child.in_app(page, url)
        assert child.stage.locator(".rh-table").aria_snapshot() == table
        review_a_lost_game(child, midway=lambda: Child.in_app(page, url))
        assert "win" in child.heard and child.language == ("en", "en", "Robin Hound")
        later = Child.in_app(page.context.new_page(), url)
        assert later.language == ("de", "de", "Robin Hund")
        later.tap(RETURN)
        assert stars_on_the_map(later) == 3 and later.language[0] == "en"
    assert requests and all(each.startswith(address) for each in requests) and not page.context.cookies()


def test_two_tabs_lose_nothing_of_each_other_and_a_grown_up_reads_and_deletes_it(page, site):
    url = (site / "robin-hound-en.html").as_uri()
    first, second = Child.in_app(page, url), Child.in_app(page.context.new_page(), url)
    first.tap(*SIGN_UP[:-1])
    page.fill("input", "<i>Zoë")
    first.tap("enrol", "open:first-card", "pick:fox")
    second.tap(*SIGN_UP[:-1], "mine", "open:first-gift", "pick:owl")
    # The second tab stores its answer between the first one's reading and writing.
    page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (...given) {
            Worker.prototype.postMessage = post;
            window.goOn = () => post.apply(this, given);
        };
    }""")
    with first.answered():
        first.button("answer:keep fox").click()
        page.wait_for_function("window.goOn !== undefined")
        second.tap("answer:give owl to 1", "open:")
        page.evaluate("goOn()")
    first.tap("open:")
    second.tap("sign-in", "grown-ups")
    row = second.page.frame_locator("iframe").get_by_role("row", name="<i>Zoë")
    assert row.get_by_role("cell").all_inner_texts()[:2] == ["2", "6"]
    second.page.set_viewport_size({"width": 360, "height": 640})
    assert second.page.evaluate(LAYOUT_FAULTS) == []

    second.tap("delete", "erase")
    assert "cannot be undone" in second.heard
    second.page.fill("input", " Yes")
    second.tap("erase", "leave")
    first.button("new").wait_for()
    for child in (first, second, Child.in_app(page.context.new_page(), url)):
        assert child.button("new").is_visible() and not child.button(RETURN).count()


@pytest.mark.parametrize(
    "refusal",
    [
        "for (const name of ['indexedDB', 'sessionStorage', 'BroadcastChannel'])"
        " Object.defineProperty(window, name, {get() { throw new DOMException('no', 'SecurityError'); }})",
        "IDBObjectStore.prototype.put = function () { this.transaction.abort(); }",
    ],
    ids=["no storage", "a full disk"],
)
def test_where_storage_is_refused_robin_says_so_and_the_lessons_run(page, site, refusal):
    page.add_init_script(refusal)
    (child := Child.in_app(page, (site / "robin-hound-en.html").as_uri())).tap(*SIGN_UP)
    learn(child)
    assert stars_on_the_map(child) == 3
    page.get_by_role("alert").filter(has_text="will not let Robin save").wait_for()


def test_storage_that_opens_late_still_gets_all_that_was_learnt(page, site):
    page.add_init_script("""Object.defineProperty(IDBOpenDBRequest.prototype, 'onsuccess', {set(heard) {
        this.addEventListener('success', () => (window.letItOpen = heard));
    }})""")
    url = (site / "robin-hound-en.html").as_uri()
    (child := Child.in_app(page, url)).tap(*SIGN_UP)
    warning = page.get_by_role("alert").filter(has_text="will not let Robin save")
    warning.wait_for()
    page.evaluate("letItOpen()")
    learn(child)
    assert not warning.count()
    (later := Child.in_app(page.context.new_page(), url)).tap(RETURN)
    assert stars_on_the_map(later) == 3


def test_a_picture_and_a_bar_show_at_once_and_a_failed_start_ends_in_a_message(page, site, tmp_path):
    held = []
    with web_space(site) as address:
        page.route("**/*.bin", lambda route: held.append(route))
        page.goto(address + "learn-en.html")
        assert page.locator(".rh-waiting img").is_visible() and page.get_by_role("progressbar").is_visible()
        page.wait_for_function("document.querySelector('.rh-stage')")
        page.unroute("**/*.bin")
        page.route("**/*.bin", lambda route: route.abort())
        page.reload()
        page.get_by_role("alert").filter(has_text="could not start").get_by_role("button", name="Reload").wait_for()
    whole = (site / "robin-hound-en.html").read_bytes()
    (half := tmp_path / "half.html").write_bytes(whole[: len(whole) // 2])
    page.goto(half.as_uri())
    page.get_by_role("alert").filter(has_text="copy this file afresh").wait_for()


def test_it_works_offline_after_one_visit_and_a_new_release_keeps_the_progress(page, site, tmp_path, monkeypatch):
    own = shutil.copytree(site, tmp_path / "school" / "game", ignore=shutil.ignore_patterns("print"))
    is_kept = "async () => (await navigator.serviceWorker.ready).active.state === 'activated' && (await caches.keys())"
    with ExitStack() as online:
        url = online.enter_context(web_space(own)) + "learn-en.html"
        (child := Child.in_app(page, url)).tap(*SIGN_UP)
        learn(child)
        page.wait_for_function("navigator.serviceWorker.controller")
        [old_release] = page.evaluate(is_kept)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["startUrl"] == url

        # The new release is a user's edition with a drawing and a lesson of its own.
        lesson, drawing = FORMAT_1 / "owl-post.toml", FORMAT_1 / "dragon.svg"
        (spec := tmp_path / "ours.toml").write_text(f"scenarios = ['{lesson}']\nrobbers.fox.picture = '{drawing}'")
        for question, answers in QUESTIONS.items():
            monkeypatch.setitem(QUESTIONS, question, answers[:1])
        assert main(["--out", str(own), "--lang", "en", "--spec", str(spec)]) == 0
        child = Child.in_app(page, url)
        child.tap("short")
        assert child.button("open:owl-post").count() == 1
        until(lambda: (kept := page.evaluate(is_kept)) and old_release not in kept)
    (child := Child.in_app(page.context.new_page(), url)).tap(RETURN)
    assert stars_on_the_map(child) == 3
    child.tap("open:owl-post")
    child.switch_to("de")
    assert child.stage.get_by_role("heading", name="Eulenpost").count() == 1
    assert not (own / "robin-hound-de.html").exists()


def test_a_language_that_does_not_arrive_is_left_off_the_menu(site, page):
    settings = re.search('data-settings="([^"]*)"', (site / "learn-en.html").read_text(encoding="utf-8"))[1]
    chinese = next(part for part in json.loads(html.unescape(settings))["parts"] if "zh" in part["name"])
    with web_space(site, {chinese["address"]: None}) as address:
        child = Child.in_app(page, f"{address}learn-en.html")
        child.tap("grown-ups")
        child.switch_to("de")
        assert child.button("delete").inner_text() == "Alles löschen"
        child.button("globe").click()
        assert page.locator(".rh-language-list button").all_inner_texts() == ["Deutsch", "English"]
