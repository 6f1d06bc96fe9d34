"""The walkthrough's prose as cards with pictures. Each is a cell, and so a step of its own in front of a class.

Jupyter takes style sheets out of prose, so each element carries its own style. Sizes in em grow in full screen.
"""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from ...pages.markup import Html, tag
from .cells import BUTTON_PLACE, Cell, plain, prose
from .pictures import BAND, picture

_INK = "color: #33241c"
_FRAME = f"border: 2px solid #33241c; border-radius: 14px; {_INK}"
_LEFT_AS_THEY_ARE = ";,/?:@&=+"  # in a link, where JupyterLab would not decode them
_BELOW_THE_PICTURE = '<div style="clear: both"></div>'


class Entry(NamedTuple):
    """Of the contents."""

    heading: str
    picture: str


def cover(title: str, how: str, contents: Sequence[Entry]) -> Cell:
    band = picture(BAND, f"float: left; width: 50%; margin: 0 2em 0.8em 0; {_FRAME}")
    tile = (
        f"display: inline-block; vertical-align: top; width: {86 / len(contents):.1f}%; min-width: 5.2em; "
        "min-height: 7.4em; margin: 0.3%; padding: 0.3em 0.1em; "
        f"background-color: #fff6e5; font-weight: bold; line-height: 1.2; text-decoration: none; {_FRAME}"
    )
    icon = "display: block; width: 4.4em; height: 4.4em; margin: 0 auto 0.3em auto"
    tiles = "".join(_link(entry.heading, tile, picture(entry.picture, icon)) for entry in contents)
    below = f'<div style="clear: both; text-align: center">{tiles}</div>'
    return prose(f"<div>{band}</div>", f"# {plain(title)}", plain(how), BUTTON_PLACE, below)


def card(heading: str, shown: str, paragraphs: Sequence[str], links: Sequence[str] = ()) -> Cell:
    """`links` are the headings of other cells."""
    pill = f"display: inline-block; margin: 0 0.4em 0.4em 0; padding: 0.4em 0.8em; background-color: #fff6e5; {_FRAME}"
    return prose(
        f"<div>{picture(shown, f'float: left; width: 8em; margin: 1em 2em 1em 0; {_FRAME}')}</div>",
        f"## {plain(heading)}",
        *(f'<span style="font-size: 1.4em; line-height: 1.4">{plain(paragraph)}</span>' for paragraph in paragraphs),
        f'<div style="clear: both">{"".join(_link(each, pill) for each in links)}</div>'
        if links
        else _BELOW_THE_PICTURE,
    )


def question(title: str, asked: str) -> Cell:
    robin = picture("robin-thinking", f"float: left; width: 8em; margin: 0 2em 0 0; {_FRAME}")
    heading = tag("h3", _in_html(title), attributes={"style": f"margin: 0 0 0.3em 0; font-weight: bold; {_INK}"})
    words = tag("div", _in_html(asked), attributes={"style": "font-size: 2em; line-height: 1.3"})
    style = f"padding: 1.5em; background-color: #ffe891; {_FRAME}"
    return prose(tag("div", robin, heading, words, Html(_BELOW_THE_PICTURE), attributes={"style": style}))


def _link(heading: str, style: str, before: str = "") -> str:
    """Jupyter names a heading by its words, with hyphens for spaces."""
    target = "#" + quote("-".join(heading.split()), safe=_LEFT_AS_THEY_ARE)
    return tag("a", Html(before), _in_html(heading), attributes={"href": target, "style": style})


def _in_html(text: str) -> Html:
    """Within a block of HTML, which an empty line would end. Markdown leaves one backslash there before a `$`."""
    return Html(plain(" ".join(text.split())).replace(r"\\$", r"\$"))
