"""What somebody may want to do, with the parts that this takes and the questions that change them."""

from typing import NamedTuple

from ...templates.graphics.pictures import INKS
from ..layout.paper import PAPERS
from ..options import USUAL_PARTS

# Each with its answers, the usual one first.
PLAIN_QUESTIONS = {"paper": tuple(PAPERS), "sides": ("duplex", "fold", "manual"), "ink": INKS}


class Need(NamedTuple):
    parts: tuple[str, ...]
    questions: tuple[str, ...]


NEEDS = {
    "today": Need(("quick",), ("paper", "ink")),
    "game": Need(USUAL_PARTS, ("paper", "sides", "ink")),
    "lesson": Need(("worksheets",), ("paper",)),
    "week": Need(("week",), ("paper",)),
    "home": Need(("home",), ("paper", "ink")),
    "drawing-sheet": Need(("drawing-sheet",), ("paper", "ink")),
    "blank-cards": Need(("guide", "blank-cards"), ("paper", "sides", "ink")),
    "lost": Need((), ("paper", "sides", "ink")),
    "test": Need(("calibration",), ("paper", "sides")),
}
GAME_EXTRAS = ("table-help", "box")
