"""The service worker on hosts that redirect, and while a new release is being uploaded."""

import hashlib
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import Error

from support.site import web_space
from support.tutor_browser import Child
from support.waiting import until

pytestmark = pytest.mark.browser
# That of the first release, which kept redirected pages. Browsers that have it must get over it.
EARLIER_WORKER = Path(__file__).with_name("earlier_service_worker.txt").read_text(encoding="utf-8")


def test_a_host_that_redirects_works_offline_even_in_a_browser_that_an_earlier_release_broke(page, site):
    release = json.dumps({"name": "earlier", "files": ["index.html", "learn-en.html"]})
    changed = {"offline.js": f"const RELEASE = {release};\n{EARLIER_WORKER}".encode()}
    with web_space(site, changed, drops_endings=True) as address:
        page.goto(address)
        page.evaluate("navigator.serviceWorker.register('offline.js').then(() => {})")
        page.wait_for_function("navigator.serviceWorker.controller")
        changed.clear()
        # Even a visit that fails makes the browser look for a new worker.
        with page.context.expect_event("serviceworker"), pytest.raises(Error, match="ERR_FAILED"):
            page.goto(address + "learn-en.html")
        until(lambda: page.goto(address + "learn-en.html"), Error)
        Child.in_app(page, address + "learn-en.html").tap("guest")
        # The bookmark is written a moment after the map is shown.
        page.wait_for_function("""Object.values(sessionStorage).join().includes('"place": ""')""")
    for name in ("", "index.html", "de", "de.html"):
        page.goto(address + name)
        assert page.locator("#learn").is_visible()
    assert Child.in_app(page, address + "learn-en").button("open:first-card").is_visible()


def test_a_new_release_shows_only_once_it_has_arrived_whole(page, site):
    old_page = (site / "learn-en.html").read_bytes()
    old_name = re.findall(rb"assets/\w+\.bin", old_page)[-1]
    # The same archive, packed at another time.
    part = bytearray((site / old_name.decode()).read_bytes())
    part[4] += 1
    name = f"assets/{hashlib.sha256(part).hexdigest()[:16]}.bin"
    new_page = old_page.replace(old_name, name.encode()).replace(b"<title>", b"<title>New ", 1)
    worker = (site / "offline.js").read_bytes().replace(b'"name": "', b'"name": "new').replace(old_name, name.encode())
    changed = {}
    with web_space(site, changed) as address:
        Child.in_app(page, url := address + "learn-en.html")
        page.wait_for_function("navigator.serviceWorker.controller")
        for arrived in (
            {"learn-en.html": new_page[: len(new_page) // 2], name: None},
            {"learn-en.html": new_page},
            {name: part[: len(part) // 2], "offline.js": worker},
        ):
            changed.update(arrived)
            page.goto(url)
            assert page.title() == "Robin Hound"
        page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
        Child(page.locator(".rh-stage")).settle()
        changed[name] = part
        until(lambda: page.goto(url) and page.title() == "New Robin Hound")
    assert Child.in_app(page, url).button("new").is_visible() and page.title() == "New Robin Hound"
