"""A class's photos to finished games, and how often cleaning goes wrong. The photos are made up by the tests' code."""

import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from printing import ROOT, measure

PUPILS, PIXELS = 28, (3024, 4032)
MOST_SECONDS, MOST_MIB = 30, 500
# The cleaning was worked out on seeds below 200.
UNSEEN_SEEDS = range(1000, 1200)


def make_photos(folder):
    from support.photographed import Scene, photograph

    for seed in range(PUPILS):
        photograph(Scene.random(seed), PIXELS).save(folder / f"Child {seed + 1}.jpg", quality=92)


def judge_cleaning(folder):
    from PIL import Image

    from robin_hound.templates.drawings.reader import read_drawing
    from support.photographed import EXTRAS, Scene, flaws, photograph

    found, flawed = Counter(), 0
    for seed in UNSEEN_SEEDS:
        scene = Scene.random(seed, extra=EXTRAS[seed % 4])
        photograph(scene, (1200, 1600)).save(path := folder / "photo.jpg", quality=88)
        path.write_bytes(read_drawing(path, []).data)
        found.update(its := flaws(Image.open(path), scene))
        flawed += bool(its)
        if its:
            print(f"  {seed}: {scene.table}, {scene.light}, {scene.extra}, {scene.pen}: {', '.join(its)}")
    print(f"{len(UNSEEN_SEEDS) - flawed} of {len(UNSEEN_SEEDS)} photos have no flaw; the others: {dict(found)}")


def main():
    sys.path.insert(0, str(ROOT / "tests"))
    if len(sys.argv) > 1:
        return make_photos(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as name:
        (photos := Path(name, "class")).mkdir()
        # In a process of its own: a child's peak memory starts from this process's.
        subprocess.run([sys.executable, __file__, photos], check=True)
        command = [str(Path(sys.executable).with_name("rh-print")), "--lang", "de", "--drawings", photos]
        runs = [measure(command, name) for _ in range(3)]
        print(f"{PUPILS} photos of 12 megapixels:", ", ".join(f"{time:.1f} s and {mib:.0f} MiB" for time, mib in runs))
        judge_cleaning(Path(name))
    return any(time > MOST_SECONDS or mib > MOST_MIB for time, mib in runs)


if __name__ == "__main__":
    sys.exit(main())
