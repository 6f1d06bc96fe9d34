"""A move as frames that are slow enough for a child to count along."""

from collections.abc import Callable, Iterator

from ...engine import Event
from ...engine.view import MoveView
from ...pages.markup import Html
from ...pages.scene import Frame, Sound
from ...templates.edition.narration import Narrator
from .beats import beats
from .table import Table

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
    for table, event in beats(move):
        is_news = event.rule != "refill" and event is not told
        earlier_caption = caption
        if is_news:
            told, caption = event, narrator.event(event)
        spoken = "" if caption == earlier_caption else caption
        if event.kind == "move":
            spoken = str(len(table.trail))
        needed = remember and event.kind not in _MILLISECONDS
        milliseconds = _TO_REMEMBER if needed else _MILLISECONDS.get(event.kind, USUAL_MILLISECONDS)
        html = draw(table, told, caption)
        yield Frame(html, milliseconds, spoken, needed, _SOUNDS.get(event.kind, "card"))
        if remember and len(table.trail) == event.steps:
            # Reduced motion leaves out the hops, but the walk must still be told.
            yield Frame(html, USUAL_MILLISECONDS, caption, needed=True)
