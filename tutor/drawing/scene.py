"""What a screen hands to the browser."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from .markup import Html


class Frame(NamedTuple):
    """A step of an animation. Under reduced motion only the `needed` ones are shown."""

    html: Html
    milliseconds: int
    spoken: str = ""
    needed: bool = False


@dataclass(frozen=True)
class Scene:
    """The frames play first, then `html` stays. `spoken` is for the live region and the voice."""

    html: Html
    spoken: str
    frames: tuple[Frame, ...] = ()
    bookmark: str | None = None  # what the browser sends back with `resume` after a reload


class Screen(Protocol):
    def scene(self) -> Scene: ...

    def act(self, verb: str, value: str) -> None:
        """Carry out a button's action, `verb:value`. One that does not fit the moment does nothing."""
