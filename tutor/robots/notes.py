"""What Robin says below a cell, as a picture that needs no widget and stays in a saved notebook."""

from dataclasses import dataclass

from ...pages.assets import style_sheet
from ...pages.gallery import Gallery
from ...pages.markup import Html, tag
from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..styles import STATIC


@dataclass(frozen=True, repr=False)
class Note:
    words: str
    html: str

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.words


def note(messages: Messages, robin: str, main: str, more: str, *below: str | None) -> Note:
    """`robin` names his picture. `below` is markup, with None for what could not be drawn."""
    style = tag("style", Html(style_sheet("robots", folder=STATIC)))
    parts = told(robin, main, more), *(Html(part) for part in below if part)
    html = tag("div.robot-note", style, *parts, attributes={"lang": messages.code})
    return Note(f"{main}\n{more}".strip(), html)


def told(robin: str, main: str, more: str) -> Html:
    gallery = Gallery()
    return Html(gallery.filled(tag("div.told", gallery.show(Artwork(robin)), tag("div", tag("b", main), more))))
