"""Click to repaint in the app over 500 moves in real Chromium.

    python benchmarks/tutor_clicks.py [MOVES]

A signed-in child plays practice puzzles with animations on, so every answer is also written to the disk. A click is
timed from its event to the end of the first frame that shows the server's answer. Exits with 1 if a target is missed.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.tutor_browser import Child, chromium, new_page, running_tutor

TARGET_MILLISECONDS = 100
STOPWATCH = """() => {
    const content = document.querySelector('.rh-content');
    let clicked = null;
    window.timings = [];
    content.addEventListener('click', (event) => { if (event.isTrusted) clicked = event.timeStamp; }, true);
    new MutationObserver(() => {
        const since = clicked;
        clicked = null;
        // A task queued from an animation frame runs once that frame has been painted.
        if (since !== null) requestAnimationFrame(() => setTimeout(() => timings.push(performance.now() - since)));
    }).observe(content, {childList: true, characterData: true, subtree: true});
}"""


def main(moves: int) -> int:
    choose = random.Random(1).choice
    with (
        tempfile.TemporaryDirectory() as folder,
        running_tutor(Path(folder), "--app", "--lang", "en") as server,
        chromium() as browser,
    ):
        page = new_page(browser, motion="no-preference")
        started = time.perf_counter()
        child = Child.in_app(page, server.url)
        ready = time.perf_counter() - started
        child.tap("new", "picture:fox", "picture:owl", "picture:cup", "enrol", "open:practice")
        process = psutil.Process(server.process.pid)
        memory = process.memory_info().rss
        page.evaluate(STOPWATCH)
        played = 0
        while played < moves:
            offered = page.eval_on_selector_all("[data-act]", "all => all.map(each => each.dataset.act)")
            verb = next(
                verb for verb in ("answer", "pick", "next", "again") if any(a.startswith(verb) for a in offered)
            )
            action = choose([action for action in offered if action.startswith(verb)])
            box = child.button(action).bounding_box()
            with child.answered():
                page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            played += verb == "answer"
        timings = page.evaluate("timings")
        p95 = statistics.quantiles(timings, n=20)[-1]
        print(f"page ready after   {ready:.1f} s")
        print(
            f"click to repaint   median {statistics.median(timings):.0f} ms, p95 {p95:.0f} ms ({len(timings)} clicks)"
        )
        print(f"server memory      {memory / 2**20:.0f} MiB before, {process.memory_info().rss / 2**20:.0f} MiB after")
    return int(p95 > TARGET_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 500))
