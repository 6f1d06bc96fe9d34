"""Robin's note in the place of a traceback, when a cell ends in a robot's mishap."""

from traceback import walk_tb
from types import TracebackType
from typing import Any

from ...engine.simulate import simulate
from ...engine.simulate.own_robots import RobotError, RobotStopped
from ...templates.faces.pieces import Faces
from .mishaps import mishap_note
from .notes import note


def tell_mishaps(faces: Faces) -> None:
    """From now on, in this language. The cell still fails, so Run All Cells stops at it."""
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    def tell(shell: Any, kind: type, error: BaseException, trace: TracebackType, tb_offset: int | None = None) -> None:
        if isinstance(error, RobotError | RobotStopped):
            display(mishap_note(error.mishap, faces))  # type: ignore[no-untyped-call]
        elif _was_playing(trace):
            words = faces.messages.text("robots.mishap.halted"), faces.messages.text("robots.mishap.fewer_games")
            display(note(faces.messages, "robin", *words))  # type: ignore[no-untyped-call]
        else:
            shell.showtraceback((kind, error, trace), tb_offset=tb_offset)

    if shell := get_ipython():
        shell.set_custom_exc((RobotError, KeyboardInterrupt), tell)  # type: ignore[no-untyped-call]


def _was_playing(trace: TracebackType) -> bool:
    """The stop button has come between two choices."""
    frames = (frame for frame, _ in walk_tb(trace))
    return any(
        frame.f_code is simulate.__code__ or frame.f_globals.get("__package__") == __package__ for frame in frames
    )
