"""The screens that keep a child from whatever they were doing."""

from collections.abc import Sequence

from ....pages.glyphs import glyph
from ....pages.markup import Html, joined, tag
from ....pages.scene import Paw, Scene
from ...screens.furniture import backdrop, lines, page, robin_says, top_bar, worded_tool
from ...screens.session import Session
from ...screens.signs import badge
from ..together.attendance import Person
from .badges import ROBOT


def paused(session: Session) -> Scene:
    return _scene(session, "paused", tag("div.halt", glyph("pause")), "", session.text("together.paused"), [], "never")


def seat_offered(session: Session, people: Sequence[Person]) -> Scene:
    """A robot has been playing for them."""
    text = session.text
    signs = tag("div.returning", *(badge(session, each.learner) for each in people))
    tools = [
        worded_tool("tick", text("tutor.button.yes"), "take-back", main=True),
        worded_tool("close", text("tutor.button.no"), "leave-to-robot"),
    ]
    lead, main = text("together.robot_plays"), text("together.want_back")
    return _scene(session, "offer", tag("div.swap", ROBOT, glyph("next"), signs), lead, main, tools, "later")


def _scene(session: Session, phase: str, body: Html, lead: str, main: str, tools: list[Html], paw: Paw) -> Scene:
    bar = joined(backdrop(session), top_bar(session, session.text("game.title")))
    talk = robin_says(session, "plain", lines(lead, main), tools)
    html = page(session, "lobby.menu", bar, body, talk, {"data-phase": phase})
    return Scene(html, session.narrator.joined([lead, main]), paw=paw)
