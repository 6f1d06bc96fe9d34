"""The parts that all screens are made of: the bar, Robin and his words, buttons and stars."""

import math
from collections.abc import Mapping, Sequence

from ...engine import Card, Event
from ...pages.glyphs import glyph
from ...pages.lettering import ems, if_it_fits, name_plate
from ...pages.markup import Html, button, joined, tag
from ...templates.course.task_pictures import event_picture
from ...templates.edition.own_pictures import COVER
from ...templates.faces.framed import cover_alone
from ...templates.graphics.layers import Face
from ...templates.graphics.pictures import Artwork
from ..progress.store import MOST_STARS
from .session import Session

_EMS_BESIDE_A_PICTURE, _EMS_ALONE = 70, 105  # that fit the bubble in its largest type
_ROBINS = {"right": Artwork("robin-happy"), "wrong": Artwork("robin-thinking")}


def page(
    session: Session, classes: str, bar: Html, body: Html, talk: Html, about: Mapping[str, object] | None = None
) -> Html:
    """Every screen has these three parts, and holds the paw and the blank card that the page demonstrates with."""
    show = session.gallery.show
    props = session.gallery.once(
        "props", lambda: tag("div.props", show(Artwork("icon-robber"), "blank"), show(Artwork("icon-point"), "paw"))
    )
    return tag(f"div.screen.{classes}", bar, tag("div.body", body), talk, props, attributes=about)


def backdrop(session: Session) -> Html:
    return session.gallery.show(Artwork("cover"), "backdrop")


def own_cover(session: Session) -> Html:
    """In front of the backdrop, which every screen cuts to its own shape. Nothing if the edition has none."""
    own = session.faces.own(COVER)
    return session.gallery.show(cover_alone(own), "own-cover") if own else Html()


def tool(session: Session, name: str, action: str, main: bool = False) -> Html:
    """A button with a glyph and the words `tutor.button.<name>`."""
    return worded_tool(name, session.text(f"tutor.button.{name}"), action, main)


def worded_tool(icon: str, words: str, action: str, main: bool = False) -> Html:
    return button("tool.main" if main else "tool", action, glyph(icon), tag("span", words), label=words, focus=main)


def bar_tool(icon: str, words: str, action: str, classes: str = "") -> Html:
    return button(f"who.{classes}", action, glyph(icon), tag("span.words-if-wide", words), label=words)


def choice(session: Session, answer: str, face: Face, words: str, is_hinted: bool, is_first: bool) -> Html:
    # A count of steps under a tile would do the counting for the child.
    caption = "" if face.kind == "tile" else robbers_name(session, face) or if_it_fits(words, "caption")
    parts = session.gallery.show(face), caption
    return button("choice.hinted" if is_hinted else "choice", f"answer:{answer}", *parts, label=words, focus=is_first)


def robbers_name(session: Session, answer: Face) -> Html:
    """For an answer that is a card, in an edition with robbers of its own."""
    if answer.kind == "robber" and session.faces.has_own_robbers:
        return name_plate(session.faces.name(Card.parse(answer.id).robber))
    return Html()


def stars(session: Session, count: int, classes: str = "") -> Html:
    def draw() -> Html:
        row = (glyph("star", "earned" if star < count else "") for star in range(MOST_STARS))
        label = {"role": "img", "aria-label": session.text("tutor.stars", count=count)}
        return tag(f"span.stars.{classes}", *row, attributes=label)

    return session.gallery.once(("stars", count, classes), draw)


def top_bar(session: Session, title: str, left: str = "", right: str = "", picture: str = "") -> Html:
    """`picture` says what the title is about. Where there is room for only one of them, it is the picture."""
    heading = {"role": "heading", "aria-level": 3, "aria-label": title}
    middle = tag("div.title", picture, if_it_fits(title, "heading"), attributes=heading)
    has_globe = len(session.languages) > 1
    switches = session.gallery.once(("switches", has_globe), lambda: _switches(session, has_globe))
    return tag("div.bar", left, middle, right, switches)


def _switches(session: Session, has_globe: bool) -> Html:
    """The globe's menu has the switch for larger text too."""
    return joined(*(switch(session, name) for name in ("speak", "sound", "globe" if has_globe else "larger")))


def switch(session: Session, name: str) -> Html:
    """The browser handles these itself, and shows `speak` only if it has a voice for the language."""
    return button(f"round.{name}", name, glyph(name), label=session.text(f"tutor.button.{name}"))


def robin_says(session: Session, mood: str, words: Html, tools: Sequence[Html], choices: Sequence[Html] = ()) -> Html:
    """Robin, his speech bubble and its buttons. `mood` is plain, hint, right or wrong, and any further classes."""
    robin = session.gallery.show(_ROBINS.get(mood.partition(".")[0], Artwork("robin")), "robin")
    offered = tag("div.choices", *choices) if choices else Html()
    return tag(f"div.talk.{mood}", robin, tag("div.bubble", tag("div.words", words)), offered, tag("div.tools", *tools))


def lines(lead: str, main: str, picture: str = "") -> Html:
    """A quiet sentence over a bold one, with a picture of what they say. Many words get smaller type."""
    room = _EMS_BESIDE_A_PICTURE if picture else _EMS_ALONE
    scale = min(1, math.sqrt(room / (ems(lead) + 1.5 * ems(main))))
    words = tag("div.lines", tag("div.lead", lead), tag("div.main", main), attributes={"style": f"--scale:{scale:.2f}"})
    return tag("div.saying", tag("div.shown-too", picture), words)


def robin_tells(session: Session, event: Event | None, caption: str) -> Html:
    """While a move plays out."""

    def draw() -> Html:
        picture = session.gallery.spell(event_picture(event, session.faces)) if event else Html()
        return robin_says(session, "plain", lines("", caption, picture), [tool(session, "skip", "skip")])

    return session.gallery.lately((event, caption), draw)
