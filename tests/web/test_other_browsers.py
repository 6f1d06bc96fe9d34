"""One lesson in Firefox and WebKit, from each place that serves it. A browser is slow to start, so all in one."""

import json

import pytest

from support.other_browsers import Firefox, WebKit, lacking, solve_a_lesson_with_a_reload
from support.site import web_space
from support.tutor_browser import need, running_tutor

pytestmark = pytest.mark.browser
# Gathers in `started` what each WebAssembly module exports that the worker starts. Two of Pyodide's use wasm-gc.
WATCH = """<script>
function watch() {
    const channel = new BroadcastChannel("started");
    const told = (made) => (channel.postMessage(Object.keys((made.instance ?? made).exports)), made);
    const { Instance, instantiate, instantiateStreaming } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => told(new Instance(...given)) });
    WebAssembly.instantiate = (...given) => instantiate(...given).then(told);
    WebAssembly.instantiateStreaming = (...given) => instantiateStreaming(...given).then(told);
}
window.started = [];
window.channel = new BroadcastChannel("started");
channel.onmessage = ({ data }) => started.push(...data);
window.Blob = class extends Blob {
    constructor(parts, options) {
        super(options?.type === "text/javascript" ? [`(${watch})();`, ...parts] : parts, options);
    }
};
</script>"""


@pytest.mark.parametrize("kind", [Firefox, WebKit])
def test_a_lesson_with_a_mistake_and_a_reload(kind, site, tmp_path):
    need(not lacking(kind), f"not on PATH: {lacking(kind)}")
    (home := tmp_path / "browser").mkdir()
    with kind.started(home) as browser:
        with running_tutor(tmp_path, "--app", "--lang", "de") as server:
            solve_a_lesson_with_a_reload(browser, server.url)
        solve_a_lesson_with_a_reload(browser, (site / "robin-hound-de.html").as_uri())
        if kind is WebKit:  # an iPad can open only the site
            watched = (site / "learn-de.html").read_text(encoding="utf-8").replace("<head>", f"<head>{WATCH}", 1)
            with web_space(site, {"learn-de.html": watched.encode()}, drops_endings=True) as address:
                solve_a_lesson_with_a_reload(browser, address + "learn-de.html")
            started = browser.run("window.started")
            assert "PyInit__sqlite3" in started and not {"trampoline_call", "JsvError_Check"} & set(started)


@pytest.mark.parametrize(
    ("agent", "platform", "fingers", "avoids"),
    [
        ("(iPad) AppleWebKit/605.1.15 CriOS/126.0 Safari/604.1", "iPad", 5, True),
        ("(Macintosh) AppleWebKit/605.1.15 Chrome/126.0 Safari/605.1.15", "MacIntel", 5, True),
        ("(Macintosh) AppleWebKit/537.36 Chrome/126.0 Safari/537.36", "MacIntel", 0, False),
    ],
)
def test_every_browser_on_an_ipad_avoids_wasm_gc(page, site, agent, platform, fingers, avoids):
    claims = json.dumps({"userAgent": agent, "platform": platform, "maxTouchPoints": fingers})
    page.add_init_script(f"""
        for (const [name, value] of Object.entries({claims})) Object.defineProperty(navigator, name, {{ value }});
        Worker.prototype.postMessage = (order) => (window.order = order);""")
    with web_space(site) as address:
        page.goto(address + "learn-en.html")
        page.wait_for_function("window.order !== undefined")
    assert page.evaluate("order.avoidsWasmGc") is avoids
