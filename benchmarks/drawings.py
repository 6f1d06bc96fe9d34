"""A class's photos to finished games, and how often cleaning goes wrong. The photos are made up by the tests' code."""

import subprocess
import sys
import tempfile
from pathlib import Path

from printing import ROOT, measure

PUPILS, PIXELS = 28, (3024, 4032)
MOST_SECONDS, MOST_MIB = 15, 500
LEAST_GOOD = 0.95
# The cleaning was worked out on seeds below 110,000.
UNSEEN_SEEDS = range(110_000, 110_300)


def make_photos(folder):
    from support.photographed import Scene, photograph

    for seed in range(PUPILS):
        photograph(Scene.random(seed), PIXELS).save(folder / f"Child {seed + 1}.jpg", quality=92)


def judge_cleaning():
    """Whether enough pictures are good, and each of the others is marked."""
    from support.kinds_of_pictures import LOST, Picture, judge

    bad, needless_marks = [], 0
    for seed in UNSEEN_SEEDS:
        verdict = judge(picture := Picture.random(seed))
        if verdict.flaws:
            bad.append(verdict)
            scene, flaws = picture.scene, ", ".join(verdict.flaws)
            print(f"  {seed}: {picture.kind}, table: {scene.table}, {scene.light}: {flaws} {verdict.remarks}")
        else:
            needless_marks += bool(verdict.remarks) and picture.kind != "very dark"
    good, unmarked = len(UNSEEN_SEEDS) - len(bad), sum(not verdict.remarks for verdict in bad)
    print(f"{good} of {len(UNSEEN_SEEDS)} pictures are good, and {needless_marks} of those are marked all the same.")
    print(f"Of the others, {sum(LOST in verdict.flaws for verdict in bad)} lost a part, and {unmarked} are not marked.")
    return good >= LEAST_GOOD * len(UNSEEN_SEEDS) and not unmarked


def judge_grey_skies():
    """Whether none is lost."""
    from support.kinds_of_pictures import LOST, Picture, judge

    verdicts = [judge(Picture.with_grey_sky(seed)) for seed in UNSEEN_SEEDS[:100]]
    lost = [verdict for verdict in verdicts if LOST in verdict.flaws]
    unmarked = sum(not verdict.remarks for verdict in lost)
    print(
        f"Of {len(verdicts)} soft grey skies and clouds, {len(lost)} are lost, and {unmarked} of those are not marked."
    )
    return not lost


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
    verdicts = judge_cleaning(), judge_grey_skies()
    return not all(verdicts) or any(time > MOST_SECONDS or mib > MOST_MIB for time, mib in runs)


if __name__ == "__main__":
    sys.exit(main())
