"""A screen that also changes by what others do."""

from typing import Literal, NamedTuple, Protocol

from ..drawing.scene import Screen

Role = Literal["tablet", "projector", "desk"]


class Cue(NamedTuple):
    """What the class's state means for one page. It is drawn again when either part differs."""

    scene: object  # a new one interrupts the old, and taps on that no longer count
    detail: object = None


class Live(Screen, Protocol):
    """Its scenes hold each frame only once."""

    def cue(self) -> Cue:
        """Quick, as every page is asked after every change, and on any thread."""

    def follow(self) -> None:
        """Take from the class what the next scene shows. Quick, as the class is kept still for it."""
