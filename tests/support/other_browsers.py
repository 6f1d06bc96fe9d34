"""Debian's Firefox and WebKit, which Playwright cannot drive. Each can `open` a page, `run` a script and `click`."""

import json
import os
import shutil
import signal
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from support.tutor_browser import LAYOUT_FAULTS, free_port
from support.waiting import PATIENCE, until

_BUSY = "document.querySelector('[aria-busy], span[data-art]:empty, image[data-art]:not([href]), .rh-shield')"
_STEP = "document.querySelector('.rh-stage')?.dataset.step"
# Without these, Firefox calls home at every start.
_FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}
# Without a graphics card, WebKit's compositor thread now and then crashes in Mesa's software driver.
_WEBKIT_WITHOUT_GL = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def _click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def _running(command, folder, **variables):
    quiet = subprocess.DEVNULL
    environment = {**os.environ, "HOME": str(folder), **variables}
    with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet, start_new_session=True) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Firefox:
    """By WebDriver BiDi, which it speaks without a driver."""

    programs = ("firefox-esr",)

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
        # Or a bar of Firefox's own would come up and move a button from under the pointer.
        self._call("browsingContext.setViewport", context=self._tab, viewport={"width": 1024, "height": 600})

    @classmethod
    @contextmanager
    def started(cls, folder):
        port, nowhere = free_port(), free_port()
        settings = {**_FIREFOX_SETTINGS, "javascript.options.wasm_optimizingjit": False}
        settings |= {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
        (folder / "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(settings[key])});\n' for key in settings)
        )
        with _running(["firefox-esr", "--headless", "--profile", folder, f"--remote-debugging-port={port}"], folder):
            address, options = f"ws://127.0.0.1:{port}/session", {"suppress_origin": True, "timeout": PATIENCE}
            connect = lambda: websocket.create_connection(address, **options)  # noqa: E731
            with closing(until(connect, OSError, websocket.WebSocketException)) as socket:
                yield cls(socket)

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, expression):
        script = {
            "expression": f"JSON.stringify({expression})",
            "target": {"context": self._tab},
            "awaitPromise": False,
        }
        return json.loads(self._call("script.evaluate", **script)["result"].get("value", "null"))

    def click(self, x, y):
        self._call("input.performActions", context=self._tab, actions=_click_at(x, y))

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit:
    """WebKitGTK, by WebDriver on a virtual screen. It shares its engine with Safari, but is not Safari."""

    programs = ("WebKitWebDriver", "xvfb-run")

    def __init__(self, address):
        self._address = address
        until(lambda: self._call("status"), OSError)
        self._address += f"/session/{self._call('session', capabilities={})['sessionId']}"

    @classmethod
    @contextmanager
    def started(cls, folder):
        port = free_port()
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
        driver = [*screen, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
        with _running(driver, folder, **_WEBKIT_WITHOUT_GL, JSC_useOMGJIT="false"):
            yield cls(f"http://127.0.0.1:{port}")

    def open(self, url):
        self._call("url", url=url)

    def run(self, expression):
        return self._call("execute/sync", script=f"return {expression}", args=[])

    def click(self, x, y):
        self._call("actions", actions=_click_at(x, y))

    def _call(self, path, **body):
        request = Request(f"{self._address}/{path}", json.dumps(body).encode() if body else None)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]


def lacking(browser):
    return [program for program in browser.programs if not shutil.which(program)]


def solve_a_lesson_with_a_reload(browser, url):
    """As a guest, with one mistake before the reload that must still cost its star after it."""

    def settle(after):
        until(lambda: browser.run(f"!{_BUSY} && {_STEP}") not in (after, False, None))

    def tap(*actions):
        for action in actions:
            step = browser.run(_STEP)
            box = browser.run(f"""document.querySelector('[data-act="{action}"]').getBoundingClientRect().toJSON()""")
            browser.click(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
            settle(step)

    browser.open(url)
    settle(None)
    tap("guest", "open:coat-of-arms", "pick:owl+crest", "answer:keep owl+crest")
    browser.open(url)
    settle(None)
    tap("pick:boar", "answer:keep boar")
    assert browser.run("document.querySelectorAll('.rh-won .rh-earned').length") == 2
    assert browser.run(f"({LAYOUT_FAULTS})()") == []
    assert browser.run("document.querySelector('.rh-banner').textContent") == ""
