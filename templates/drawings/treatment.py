"""What a spec may say about its picture."""

from dataclasses import dataclass

TURNS = (0, 90, 180, 270)
MOST_PAGES = 200


@dataclass(frozen=True)
class Treatment:
    clean: bool | None = None  # None: if it looks like a drawing on paper
    turn: int = 0  # degrees, clockwise
    page: int | None = None  # of a scan, from 1


USUAL_TREATMENT = Treatment()
