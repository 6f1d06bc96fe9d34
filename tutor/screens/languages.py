"""The menu behind the globe, and all else that a page must be told when its language changes."""

from collections.abc import Mapping
from dataclasses import replace

from ...pages.glyphs import glyph
from ...pages.markup import Html, button, tag
from ...pages.scene import Scene
from .furniture import switch
from .session import LANGUAGE, Session


def with_wording(scene: Scene, session: Session, notices: Mapping[str, object]) -> Scene:
    """`notices` are those of the page's settings that its carrier shows when Python cannot be reached."""
    wording = {
        "lang": session.messages.code,
        "title": session.text("game.title"),
        "reload": session.text("tutor.button.reload"),
        "menu": session.gallery.once(("languages", *session.languages), lambda: _menu(session)),
    }
    return replace(scene, wording={**wording, **notices})


def _menu(session: Session) -> Html:
    """The browser lays it over the screen, which so stays as it is. It has the note too, for a phone's full bar."""
    choices = (_choice(code, name, code == session.messages.code) for code, name in session.languages.items())
    close = button("round", "globe", glyph("close"), label=session.text("tutor.button.back"))
    top = tag("div.menu-top", glyph("globe"), switch(session, "larger"), switch(session, "sound"), close)
    about = {"role": "dialog", "aria-modal": "true", "aria-label": session.text("tutor.button.globe")}
    return tag("div.language-menu", top, tag("div.language-list", *choices), attributes=about)


def _choice(code: str, name: str, is_spoken: bool) -> Html:
    words = tag("span", name, attributes={"lang": code})
    return button("tool", f"{LANGUAGE}:{code}", glyph("tick"), words, focus=is_spoken, pressed=is_spoken)
