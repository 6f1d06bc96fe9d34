"""Runs the tests marked `system` with the Windows folder's own Python, under Wine. Any arguments go to pytest."""

import os
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "tests"), str(ROOT / "release")]

from support.wine import pytest_and_its_tools, under_wine, windows_folder  # noqa: E402


def main():
    os.environ["RH_REQUIRE_BROWSER"] = "1"  # a missing program is a failure here
    python = windows_folder() / "program" / "python.exe"
    options = "-m", "system and not slow", "-p", "no:cacheprovider", *sys.argv[1:]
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
