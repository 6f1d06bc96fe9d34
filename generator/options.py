"""What can be asked of `rh-print`."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike

PARTS = (
    *("guide", "cards", "board", "rules", "box", "quick", "table-help", "home"),
    *("worksheets", "week", "calibration", "drawing-sheet", "blank-cards"),
)
CARD_PARTS = ("cards", "blank-cards")
USUAL_PARTS = PARTS[:4]
ALL_PARTS = "all"
SIDES = ("duplex", "duplex-short", "manual", "fold", "fronts")
DUPLEX = SIDES[:2]
TWO_SIDED = SIDES[:3]
FORMATS = ("pdf", "png", "print-shop")
LARGEST_OFFSET = 4.0
MOST_SETS = 40
MOST_REPRINTS = 500
MOST_CARDS_PRINTED = 20_000
THICKNESSES = (0.05, 3.0)
USUAL_THICKNESS, FOLDED_THICKNESS = 0.3, 0.5


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command's options under the same names. Numbers and lists may also be given as they are typed."""

    lang: str | None = None  # the system's, else English
    paper: str | None = None  # the system's, else A4
    out: str | PathLike[str] = "output"
    spec: str | PathLike[str] | None = None
    drawings: str | PathLike[str] | None = None  # a folder or a zip
    parts: Sequence[str] | str | None = None  # the usual four; for reprints and images, just the pieces
    home_lang: Sequence[str] | str = ()  # the families' languages for the part `home`: codes, or files of one's own
    sides: str = "duplex"
    offset_x: float | str = 0.0
    offset_y: float | str = 0.0
    ink: str = "color"
    card_size: str = "poker"
    sets: int | str = 1
    reprint: Sequence[str] | str = ()
    card_thickness: float | str | None = None  # 0.3, or 0.5 for folded cards
    format: str = "pdf"
