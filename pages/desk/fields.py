"""A desk's fields. Each sends `action:value` when it has changed, and then shows what the screen made of that."""

from collections.abc import Mapping, Sequence

from ..markup import Html, empty_tag, tag

_GRIPS = ("ltrb", "lt", "rt", "rb", "lb")  # the edges that each moves


def text_field(action: str, value: str, label: str, placeholder: str = "", longest: int = 200) -> Html:
    attributes = {"type": "text", "data-field": action, "value": value, "maxlength": longest, "autocomplete": "off"}
    return _labelled(label, empty_tag("input", {**attributes, "dir": "auto", "placeholder": placeholder or None}))


def select(action: str, chosen: str, label: str, choices: Mapping[str, str]) -> Html:
    """`choices` has the words for each value."""
    options = (
        tag("option", words, attributes={"value": value, "selected": _flag(value == chosen)})
        for value, words in choices.items()
    )
    return _labelled(label, tag("select", *options, attributes={"data-field": action}))


def tick(action: str, is_ticked: bool, *label: str) -> Html:
    """Its value is `yes` or nothing."""
    box = empty_tag("input", {"type": "checkbox", "data-field": action, "checked": _flag(is_ticked)})
    return tag("label.tick", box, *label)


def question(action: str, chosen: str, words: str, answers: Mapping[str, Html], group: str = "") -> Html:
    """Large tiles, of which one is chosen. `group` keeps it apart from the same question elsewhere on the page."""
    tiles = []
    for value, shown in answers.items():
        radio = {"type": "radio", "name": action + group, "data-field": action, "value": value}
        tiles.append(tag("label", empty_tag("input", {**radio, "checked": _flag(value == chosen)}), shown))
    return tag("fieldset", tag("legend", words), tag("div.answers", *tiles))


def upload_button(classes: str, verb: str, *children: str, accept: str = "", several: bool = True) -> Html:
    """Each file comes with an action of its own, `verb:n`, where n files are still to follow.

    Files that are dropped on it go to it, and those dropped elsewhere on the page to its first such button.
    """
    attributes = {"type": "button", "data-upload": verb, "data-accept": accept, "data-several": _flag(several)}
    return tag(f"button.{classes}", *children, attributes=attributes)


def crop_field(
    action: str, edges: Sequence[float], least: float, picture: Html, shape: float, labels: Sequence[str]
) -> Html:
    """A frame on a picture that is `shape` times as wide as high. Its value is like `edges`, with commas between.

    Those are left, top, right and bottom in per cent, at least `least` apart. `labels` are for the frame, and then
    for its corners, clockwise from the top left.
    """
    grips = (
        tag(
            "button" if grip == _GRIPS[0] else "button.corner-grip",
            attributes={"type": "button", "data-grip": grip, "aria-label": label, "data-focus": _flag(not number)},
        )
        for number, (grip, label) in enumerate(zip(_GRIPS, labels, strict=True))
    )
    frame = {"data-crop": action, "data-edges": ",".join(f"{edge:.2f}" for edge in edges), "data-least": least}
    attributes = {**frame, "style": f"--shape:{shape:.4f}", "role": "application", "aria-label": labels[0]}
    return tag("div.cropper", picture, tag("div.veil"), *grips, attributes=attributes)


def fold(name: str, summary: str, *content: str, is_open: bool = False) -> Html:
    """What most people can leave closed. Once it is on the page, it stays as its reader left it."""
    attributes = {"data-fold": name, "open": _flag(is_open)}
    return tag("details", tag("summary", summary), *content, attributes=attributes)


def _labelled(label: str, field: Html) -> Html:
    return tag("label.field", tag("span", label), field)


def _flag(is_set: bool) -> str | None:
    return "" if is_set else None
