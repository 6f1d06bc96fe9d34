"""Runs the tests marked `system` with the Windows folder's own Python, under Wine. Any arguments go to pytest."""

import os
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "release")]

from support.wine import pytest_and_its_tools, under_wine, windows_folder  # noqa: E402

# These take long, and need their temporary folder only to compute in. Any other file runs, a new one too.
ONLY_COMPUTING = """
generator/parts/test_calibration.py generator/parts/test_cards_on_paper.py generator/parts/test_hand_feeding.py
generator/parts/worksheets/test_booklet.py generator/parts/worksheets/test_legibility.py
generator/render/test_artwork.py generator/test_printer_options.py generator/test_sweep.py
templates/drawings/cleaning/test_cleaning.py tutor/classroom/tablet/test_table_secrets.py
tutor/classroom/tablet/test_vote.py tutor/classroom/test_unruly_class.py tutor/screens/lessons/test_lessons.py
tutor/screens/play/test_play.py web/test_corner.py engine/bots/test_levels.py generator/layout generator/parts/quick
generator/parts/rules generator/parts/test_guide.py generator/parts/test_to_draw_on.py generator/parts/week
generator/test_own_edition.py generator/test_own_pictures.py templates/drawings/framed templates/edition/test_forms.py
templates/edition/translations/test_grammar.py tutor/experiments/test_experiments.py
"""


def main():
    os.environ["RH_REQUIRE_BROWSER"] = "1"  # a missing program is a failure here
    python = windows_folder() / "program" / "python.exe"
    left_out = (f"--ignore=tests/{name}" for name in ONLY_COMPUTING.split())
    options = "-m", "system and not slow", "-p", "no:cacheprovider", *left_out, *sys.argv[1:]
    with under_wine(python, "-m", "pytest", *options, cwd=ROOT, PYTHONUSERBASE=pytest_and_its_tools()) as tests:
        shown = 0
        while tests.process.poll() is None or shown < len(tests.lines):
            time.sleep(1)
            lines = tests.lines[shown:]
            print("".join(lines), end="", flush=True)
            shown += len(lines)
        return tests.process.returncode


if __name__ == "__main__":
    sys.exit(main())
