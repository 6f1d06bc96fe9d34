"""The parts that all screens are made of: the bar, Robin and his words, buttons and stars."""

from ...templates.graphics.pictures import Artwork
from ..drawing.glyphs import glyph
from ..drawing.markup import Html, button, tag
from .lesson_run import MOST_STARS
from .session import Session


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
