"""What is the same for every print in a household: the paper, the ink and the printer's ways."""

from dataclasses import replace
from pathlib import Path

from ...pages.desk.remembered import Remembered
from ...templates.wording.system_locale import system_paper
from ..options import LARGEST_OFFSET, TWO_SIDED, Options
from ..parts.calibration import STEP
from .needs import PLAIN_QUESTIONS

_STEPS = round(LARGEST_OFFSET / STEP)
OFFSETS = [f"{step * STEP:g}" for step in range(-_STEPS, _STEPS + 1)]  # those on the test sheet
ANSWERS = {**PLAIN_QUESTIONS, "short-edge": ("", "yes"), "offset-x": OFFSETS, "offset-y": OFFSETS}


class Printer:
    """It is remembered in `file`, if there is one."""

    def __init__(self, file: Path | None) -> None:
        self._remembered = Remembered(file)
        self._usual = {"paper": system_paper(), "offset-x": "0", "offset-y": "0"}

    def __getitem__(self, question: str) -> str:
        return self._remembered.among(question, ANSWERS[question], self._usual.get(question))

    def answer(self, question: str, value: str) -> None:
        if value in ANSWERS.get(question, ()):
            self._remembered.keep(question, value)

    def options(self, has_backs: bool = True) -> Options:
        sides = "duplex-short" if self["sides"] == "duplex" and self["short-edge"] else self["sides"]
        options = Options(paper=self["paper"], ink=self["ink"], sides=sides if has_backs else "fronts", out="")
        if options.sides not in TWO_SIDED:
            return options
        return replace(options, offset_x=float(self["offset-x"]), offset_y=float(self["offset-y"]))
