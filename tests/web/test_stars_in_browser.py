"""Deleting the stars, and carrying them from one browser to another."""

import pytest

from support.paths import FIXTURES
from support.site import RETURN, SIGN_UP, learn, progress_file, stars_on_the_map, web_space
from support.tutor_browser import LAYOUT_FAULTS, Child, new_page

pytestmark = pytest.mark.browser
FULL_DISK = """() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function () {
        Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
        this.transaction.abort();
    };
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""
# With `given`, as the first release stored it.
STORED = """(given) => new Promise((done) => {
    const opening = indexedDB.open("robin-hound", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => {
        const files = opening.result.transaction("files", "readwrite").objectStore("files");
        if (given) files.put({ revision: 7, bytes: new Uint8Array(given) }, "progress");
        const found = files.get("progress");
        files.transaction.oncomplete = () => done(new TextDecoder().decode(found.result.bytes));
    };
})"""


def delete_all(grown_up):
    grown_up.tap("delete")
    grown_up.page.fill("input", "yes")
    grown_up.tap("erase")


def wait_until_told(child, words):
    child.stage.locator(".rh-words", has_text=words).wait_for()


def test_deleting_is_told_truly_and_no_other_tab_keeps_or_stores_the_child(page, site):
    with web_space(site) as address:
        url = address + "learn-en.html"
        (awake := Child.in_app(page, url)).tap(*SIGN_UP, "open:first-card", "pick:fox")
        # This one hears nothing from the others, and has a child whom the browser has not stored yet.
        (sleeping := page.context.new_page()).add_init_script("window.BroadcastChannel = class {}")
        asleep = Child.in_app(sleeping, url)
        sleeping.evaluate(FULL_DISK)
        asleep.tap("new", "picture:owl", "picture:cup", "picture:paw", "enrol", "open:first-card", "pick:fox")
        (grown_up := Child.in_app(page.context.new_page(), url)).tap("grown-ups")

    grown_up.page.evaluate(FULL_DISK)
    delete_all(grown_up)
    wait_until_told(grown_up, "delete")
    assert "Everything has been deleted" not in grown_up.stage.inner_text()
    wait_until_told(grown_up, "Nothing was deleted, because this device’s storage is full")
    assert "cup paw" in page.evaluate(STORED) and awake.button("answer:keep fox").is_visible()

    grown_up.page.evaluate("makeRoom()")
    delete_all(grown_up)
    wait_until_told(grown_up, "Everything has been deleted")
    wait_until_told(awake, "A grown-up has taken your old sign")
    sleeping.evaluate("makeRoom()")
    asleep.tap("answer:keep fox")
    wait_until_told(asleep, "A grown-up has taken your old sign")
    grown_up.tap("leave")
    for child in (awake, asleep, grown_up):
        assert not child.stage.locator(".rh-sign").count()
        child.tap("guest")
        assert "cup" not in child.page.evaluate("JSON.stringify(sessionStorage)") + page.evaluate(STORED)


def test_a_finger_carries_an_earlier_releases_stars_from_the_site_to_the_one_file(browser, page, site):
    tablet = new_page(browser, has_touch=True)
    tablet.add_init_script("navigator.storage.persist = async () => (window.isAskedToKeep = true)")
    with web_space(site) as address:
        tablet.goto(address + "licences.txt")
        tablet.evaluate(STORED, list(progress_file(FIXTURES / "format-3" / "progress.sql")))
        (child := Child.in_app(tablet, address + "learn-en.html")).tap(RETURN)
    assert stars_on_the_map(child, "first-gift") == 2 and not tablet.evaluate("window.isAskedToKeep")
    learn(child)
    assert tablet.evaluate("window.isAskedToKeep")
    child.tap("sign-in", "grown-ups")
    report = tablet.locator("iframe").get_attribute("srcdoc")
    with tablet.expect_download() as download:
        tablet.get_by_role("link", name="Save the stars").tap()
    assert download.value.suggested_filename.endswith(".sqlite3")

    (grown_up := Child.in_app(page, (site / "robin-hound-en.html").as_uri())).tap("grown-ups")
    page.set_viewport_size({"width": 360, "height": 640})
    saved, huge = download.value.path(), site / "robin-hound-en.html"
    for file, told in ((saved, "is loaded"), (huge, "nothing was changed"), (saved, "is loaded")):
        with page.expect_file_chooser() as chooser:
            page.get_by_label("Load stars").click()
        chooser.value.set_files(file)
        wait_until_told(grown_up, told)
        assert page.locator("iframe").get_attribute("srcdoc") == report and page.evaluate(LAYOUT_FAULTS) == []
    tablet.context.close()
    (later := Child.in_app(page.context.new_page(), page.url)).tap(RETURN)
    assert (stars_on_the_map(later), stars_on_the_map(later, "first-gift")) == (3, 2)
