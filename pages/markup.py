"""Writing HTML in which text is escaped unless it is known to be ours."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from html import escape

from ..templates.graphics.fonts import needs_second_family
from ..templates.wording.letters import evident_language, has_right_to_left, phrases
from ..templates.wording.messages import Messages
from ..templates.wording.right_to_left import around_names, with_names_isolated

_HOLD_PLAIN_TEXT = ("title", "text", "option")


class Html(str):
    """Markup. Any other string is text."""

    __slots__ = ()


def tag(selector: str, *children: str, attributes: Mapping[str, object] | None = None) -> Html:
    """An element such as `div.seat.active`. Its classes get the prefix `rh-`; attributes of None are left out."""
    name, written = _parsed(selector)
    if attributes:
        for key, value in attributes.items():
            if value is not None:
                written += f' {key}="{escape(str(value))}"'
    if name in _HOLD_PLAIN_TEXT:
        content = [escape(with_names_isolated(child)) for child in children]
    else:
        content = [child if isinstance(child, Html) else _text(child) for child in children]
    return Html(f"<{name}{written}>{''.join(content)}</{name}>")


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *parts = selector.split(".")
    classes = " ".join(f"rh-{part}" for part in parts if part)
    return name, f' class="{escape(classes)}"' if classes else ""


def joined(*parts: str) -> Html:
    return Html("".join([part if isinstance(part, Html) else _text(part) for part in parts]))


def in_one_font(name: str) -> Html:
    """Left to itself, a browser would take only the letters that the main font lacks from another."""
    if has_right_to_left(name):
        return Html(_text(name))
    plain = Html(escape(name))
    if needs_second_family(name):
        return tag("rh-text.second-font", plain)
    return tag("rh-text", plain, attributes={"lang": lang}) if (lang := evident_language(name)) else plain


@lru_cache(maxsize=4096)
def _text(text: str) -> str:
    if has_right_to_left(text):
        return tag("rh-text.two-ways", *_isolated(text))
    if text.isascii() or not (needs_second_family(text) or evident_language(text)):
        return escape(text)
    # One element, so that a flex box still sees one item. It is our own, so that no rule for a span applies.
    return tag("rh-text", *map(in_one_font, phrases(text)))


def _isolated(text: str) -> Iterator[Html]:
    """With `dir`, a name keeps its own direction and leaves its neighbours theirs, even where no style sheet is."""
    for place, piece in enumerate(around_names(text)):
        if place % 2:
            yield tag("rh-text", Html(escape(piece)), attributes={"dir": "rtl"})
        elif piece:
            yield Html(_text(piece))


def button(
    classes: str,
    action: str,
    *children: str,
    label: str | None = None,
    focus: bool = False,
    pressed: bool | None = None,
    back: bool = False,
) -> Html:
    """`action` goes to the screen's `act`. With `focus`, the keyboard lands here when its own button is gone.

    The browser's Back taps the action `back`, or else the button that has `back`.
    """
    attributes = {"type": "button", "data-act": action, "aria-label": label, "data-focus": "" if focus else None}
    attributes["data-back"] = "" if back else None
    attributes["aria-pressed"] = None if pressed is None else str(pressed).lower()
    return tag(f"button.{classes}", *children, attributes=attributes)


def document(messages: Messages, title: str, style: str, *body: str, head: str = "") -> str:
    """A whole page. `style` is ours, and is not escaped. `head` takes the place of the blank icon."""
    start = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    top = tag(
        "head",
        Html(start),
        head or empty_tag("link", {"rel": "icon", "href": "data:,"}),
        tag("title", title),
        tag("style", Html(style)),
    )
    return "<!DOCTYPE html>\n" + tag("html", top, tag("body", *body), attributes={"lang": messages.code})


def image(classes: str, source: str, description: str = "") -> Html:
    return empty_tag(f"img.{classes}", {"src": source, "alt": description})


def empty_tag(selector: str, attributes: Mapping[str, object]) -> Html:
    """One that has no end, such as `img`, `input` or `link`."""
    return Html(tag(selector, attributes=attributes).rpartition("</")[0])
