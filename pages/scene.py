"""What a screen hands to the browser."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from .markup import Html

# Where a screen is, as JSON-ready data. It may hold secrets, so a server never sends it.
Bookmark = Mapping[str, Any]
Sound = Literal["", "card", "step", "treasure", "right", "wrong", "win"]
Paw = Literal["never", "later", "now"]  # when Robin's paw shows what can be tapped or carried


class Frame(NamedTuple):
    """A step of an animation. Under reduced motion only the `needed` ones are shown."""

    html: Html
    milliseconds: int
    spoken: str = ""
    needed: bool = False
    sound: Sound = ""


class Chore(NamedTuple):
    """Slow work, such as the robots' thinking. It touches nothing and can be pickled, so it may be done anywhere."""

    work: Callable[[], object]
    finish: Callable[[Any], None]  # takes the result


@dataclass(frozen=True)
class Scene:
    """The frames play first, then `html` stays. `spoken` is for the live region and the voice."""

    html: Html
    spoken: str
    frames: tuple[Frame, ...] = ()
    chore: Chore | None = None  # to be done while these frames play
    sound: Sound = ""
    paw: Paw = "later"
    wording: Mapping[str, object] | None = None  # those of the page's settings that change with the language


class Screen(Protocol):
    def scene(self) -> Scene:
        """Drawing changes nothing."""

    def act(self, verb: str, value: str) -> object:
        """Carry out a button's action, `verb:value`. One that does not fit the moment does nothing.

        A screen that is done, or wants another shown, tells whoever holds it by what it returns.
        """


class Resumable(Screen, Protocol):
    """A screen that a page can come back to, after a reload or a restart of the server."""

    def bookmark(self) -> Bookmark: ...

    def resume(self, bookmark: Bookmark) -> None:
        """On a screen that has just been made. Nothing is recorded a second time."""
