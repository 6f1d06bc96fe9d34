"""Writing HTML in which text is escaped unless it is known to be ours."""

from collections.abc import Mapping
from functools import cache
from html import escape

from ...templates.wording.messages import Messages


class Html(str):
    """Markup. Any other string is text."""


def tag(selector: str, *children: str, attributes: Mapping[str, object] | None = None) -> Html:
    """An element such as `div.seat.active`. Its classes get the prefix `rh-`; attributes of None are left out."""
    name, written = _parsed(selector)
    for key, value in (attributes or {}).items():
        if value is not None:
            written += f' {key}="{escape(str(value))}"'
    return Html(f"<{name}{written}>{joined(*children)}</{name}>")


@cache
def _parsed(selector: str) -> tuple[str, str]:
    name, *parts = selector.split(".")
    classes = " ".join(f"rh-{part}" for part in parts if part)
    return name, f' class="{escape(classes)}"' if classes else ""


def joined(*parts: str) -> Html:
    return Html("".join([part if isinstance(part, Html) else escape(part) for part in parts]))


def button(
    classes: str,
    action: str,
    *children: str,
    label: str | None = None,
    focus: bool = False,
    pressed: bool | None = None,
) -> Html:
    """`action` goes to the screen's `act`. With `focus`, the keyboard lands here when its own button is gone."""
    attributes = {"type": "button", "data-act": action, "aria-label": label, "data-focus": "" if focus else None}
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
