"""Writing HTML in which text is escaped unless it is known to be ours."""

from collections.abc import Mapping
from html import escape


class Html(str):
    """Markup. Any other string is text."""


def tag(selector: str, *children: str, attributes: Mapping[str, object] | None = None) -> Html:
    """An element such as `div.seat.active`. Its classes get the prefix `rh-`; attributes of None are left out."""
    name, *classes = selector.split(".")
    every = {"class": " ".join(f"rh-{each}" for each in classes if each) or None, **(attributes or {})}
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in every.items() if value is not None)
    return Html(f"<{name}{written}>{joined(*children)}</{name}>")


def joined(*parts: str) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def button(classes: str, action: str, *children: str, label: str | None = None, focus: bool = False) -> Html:
    """`action` goes to the screen's `act`. With `focus`, the keyboard lands here when its own button is gone."""
    attributes = {"type": "button", "data-act": action, "aria-label": label, "data-focus": "" if focus else None}
    return tag(f"button.{classes}", *children, attributes=attributes)
