"""The screens on which a child has to wait for the teacher."""

from ....pages.glyphs import glyph
from ....pages.markup import Html, joined, tag
from ....pages.scene import Scene
from ...screens.furniture import backdrop, lines, page, robin_says, tool, top_bar
from ...screens.session import Session
from .badges import badge


def paused(session: Session) -> Scene:
    body = tag("div.halt", glyph("pause"))
    return _waiting(session, "paused", body, "", session.text("together.paused"), [])


def locked_out(session: Session) -> Scene:
    """Their sign, or their seat, is in use on another page. The button leads back to the sign-in."""
    lead, main = session.text("together.elsewhere"), session.text("together.ask_teacher")
    return _waiting(session, "elsewhere", _raised_hand(session), lead, main, [tool(session, "back", "sign-in")])


def robot_plays(session: Session, home: Html) -> Scene:
    """In their seat, which the teacher can give back to them on this tablet."""
    lead, main = session.text("together.robot_plays"), session.text("together.want_back")
    return _waiting(session, "robot-plays", _raised_hand(session), lead, main, [], home)


def _raised_hand(session: Session) -> Html:
    return tag("div.halt", badge(session, session.learner), glyph("hand"))


def _waiting(
    session: Session, phase: str, body: Html, lead: str, main: str, tools: list[Html], home: str = ""
) -> Scene:
    bar = joined(backdrop(session), top_bar(session, session.text("game.title"), home))
    html = page(
        session, "lobby.menu", bar, body, robin_says(session, "plain", lines(lead, main), tools), {"data-phase": phase}
    )
    return Scene(html, session.narrator.joined([lead, main]), paw="never")
