"""Timing clicks in a real page, for the benchmarks."""

import random
import statistics

_STOPWATCH = """() => {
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


def start_timing(child):
    """From each click's event to the end of the first frame that shows the answer."""
    child.page.evaluate(_STOPWATCH)


def timings(child):
    """The 95th percentile in milliseconds, and a line about all."""
    times = child.page.evaluate("timings.splice(0)")
    p95 = statistics.quantiles(times, n=20)[-1]
    return p95, f"median {statistics.median(times):.0f} ms, p95 {p95:.0f} ms ({len(times)} clicks)"


def practise(child, moves):
    """Answers at random."""
    choose, played = random.Random(1).choice, 0
    while played < moves:
        offered = child.page.eval_on_selector_all("[data-act]", "all => all.map(each => each.dataset.act)")
        verb = next(verb for verb in ("answer", "pick", "next", "again") if any(a.startswith(verb) for a in offered))
        child.tap(choose([action for action in offered if action.startswith(verb)]))
        played += verb == "answer"
