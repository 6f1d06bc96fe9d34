"""The rules tutor: lessons and games as Jupyter widgets. Importing it lets a `Game` draw itself in a notebook."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .front_door import Tutor

__all__ = ["Tutor"]


def __getattr__(name: str) -> object:
    # On demand, because the app and the classroom also come through here and should not wait for the widgets.
    if name != "Tutor":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .front_door import Tutor

    return Tutor


if "IPython" in sys.modules:
    from .notebook.still import draw_games

    draw_games()
