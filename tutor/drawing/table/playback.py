"""A move as frames that are slow enough for a child to count along."""

from collections.abc import Callable, Iterator

from ....engine import Event
from ....engine.view import MoveView
from ....templates.edition.narration import Narrator
from ..markup import Html
from ..scene import Frame, Sound
from .moment import Table, beats

_MILLISECONDS = {"move": 600, "reveal": 550, "reshuffle": 900}
USUAL_MILLISECONDS = 1100
_TO_REMEMBER = 2200
_SOUNDS: dict[str, Sound] = {"move": "step", "treasure": "treasure", "win": "win", "decline": ""}


def frames(
    move: MoveView,
    narrator: Narrator,
    draw: Callable[[Table, Event | None, str], Html],
    remember: bool,
) -> Iterator[Frame]:
    """`draw` makes a screen of a table and the event told. Moves to `remember` are slower, and never left out."""
    told, caption = None, ""
    for beat in beats(move):
        kind, before = beat.event.kind, caption
        if beat.event.rule != "refill" and beat.event is not told:
            told, caption = beat.event, narrator.event(beat.event)
        spoken = str(len(beat.table.trail)) if kind == "move" else caption if caption != before else ""
        needed = remember and kind not in _MILLISECONDS
        milliseconds = _TO_REMEMBER if needed else _MILLISECONDS.get(kind, USUAL_MILLISECONDS)
        html = draw(beat.table, told, caption)
        yield Frame(html, milliseconds, spoken, needed, _SOUNDS.get(kind, "card"))
        if remember and kind == "move" and len(beat.table.trail) == beat.event.steps:
            # Reduced motion leaves out the hops, but the walk must still be told.
            yield Frame(html, USUAL_MILLISECONDS, caption, needed=True)
