"""How soon the workshop shows a class again: python benchmarks/workshop.py [FOLDER]. Exits with 1 if it is too slow.

It takes the first 30 pictures in the folder, or else made-up photos. The time runs from asking for the page, in a
browser with an empty cache, until every card is on it.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.photographed import Scene, photograph
from support.tutor_browser import chromium
from support.workshop_browser import Maker, running_workshop

DRAWINGS, PIXELS, STARTS, MOST_SECONDS = 30, (3024, 4032), 5, 3


def made_up_photos(folder):
    for seed in range(DRAWINGS):
        photograph(Scene.random(seed), PIXELS).save(path := folder / f"Child {seed + 1}.jpg", quality=92)
        yield path


def timed(step, *given):
    started = time.perf_counter()
    return step(*given), time.perf_counter() - started


def main(own):
    times = {"the first visit after a start": [], "a reload": [], "typing a name": []}
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        photos = sorted(Path(own).iterdir())[:DRAWINGS] if own else list(made_up_photos(folder))
        with running_workshop(folder, "--lang", "en") as server:
            maker = Maker.at(browser, server.url)
            maker.page.set_default_timeout(0)
            _, seconds = timed(maker.add, photos)
            print(f"adding {maker.page.locator('.rh-tools').count()} pictures: {seconds:.1f} s")
            names = maker.press("save").names
            maker.page.context.close()
        for start in range(STARTS):
            with running_workshop(folder, "--lang", "en") as server:
                maker, first = timed(Maker.at, browser, server.url)
                assert maker.names[1:] == names[1:]
                measured = (first, timed(maker.reload)[1], timed(maker.rename, 0, f"Mia {start}")[1])
                maker.press("save").press("yes").page.context.close()
            for each, seconds in zip(times.values(), measured, strict=True):
                each.append(seconds)
    for step, each in times.items():
        print(f"{step}: median {statistics.median(each):.2f} s, longest {max(each):.2f} s")
    return int(any(statistics.median(each) > MOST_SECONDS for each in times.values()))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else None))
