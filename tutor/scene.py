"""What a screen hands to the browser, and the parts that all screens are made of."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ..templates.pictures import Artwork
from .lesson import MOST_STARS
from .markup import Html, button, tag
from .session import Session

# Strokes on a grid of 24, for the buttons that the printed game has no picture for.
_GLYPHS = {
    "map": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "hint": "M9 18h6M10 21.5h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
    "again": "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
    "next": "M4 12h15M13 5l7 7-7 7",
    "back": "M20 12H5M11 5l-7 7 7 7",
    "watch": "M7 4l13 8-13 8z",
    "skip": "M4 5l8 7-8 7M13 5l8 7-8 7",
    "speak": "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
    "new": "M12 4v16M4 12h16",
    "guest": "M3 4h18v12H3zM12 16v4M8 20h8",
    "short": "M13 2L5 14h6l-1 8 9-12h-6z",
    "undo": "M8 4L3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5",
    "close": "M6 6l12 12M18 6L6 18",
    "tick": "M4 13l5 6L20 5",
    "players": "M5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20a6.5 5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 7M18 15q4 1 4 5",
    "star": "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z",
}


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


def glyph(name: str, classes: str = "") -> Html:
    path = tag("path", attributes={"d": _GLYPHS[name]})
    return tag(f"svg.glyph.{classes}", path, attributes={"viewBox": "0 0 24 24", "aria-hidden": "true"})


def tool(session: Session, name: str, action: str, main: bool = False) -> Html:
    """A button with a glyph and the words `tutor.button.<name>`."""
    words = tag("span", session.text(f"tutor.button.{name}"))
    return button("tool.main" if main else "tool", action, glyph(name), words, focus=main)


def stars(session: Session, count: int, classes: str = "") -> Html:
    row = (glyph("star", "earned" if star < count else "") for star in range(MOST_STARS))
    label = {"role": "img", "aria-label": session.text("tutor.stars", count=count)}
    return tag(f"span.stars.{classes}", *row, attributes=label)


def top_bar(session: Session, title: str, left: str = "", right: str = "") -> Html:
    # The browser handles this button itself, and shows it only if it has a voice for the language.
    speak = button("round.speak", "speak", glyph("speak"), label=session.text("tutor.button.speak"))
    heading = tag("div.title", title, attributes={"role": "heading", "aria-level": 3})
    return tag("div.bar", left, heading, right, speak)


def robin_says(session: Session, mood: str, words: Html, tools: list[Html], extra: str = "") -> Html:
    """Robin, his speech bubble and its buttons. `mood` is plain, hint, right or wrong, and any further classes."""
    picture = Artwork({"right": "robin-happy", "wrong": "robin-thinking"}.get(mood.partition(".")[0], "robin"))
    bubble = tag("div.bubble", tag("div.words", words), extra)
    return tag(f"div.talk.{mood}", session.gallery.show(picture, "robin"), bubble, tag("div.tools", *tools))


def lines(lead: str, main: str, picture: str = "") -> Html:
    """A quiet sentence over a bold one, with a picture of what they say."""
    return tag("div.saying", picture, tag("div.lines", tag("div.lead", lead), tag("div.main", main)))
