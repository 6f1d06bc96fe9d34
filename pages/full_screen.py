"""A page that holds nothing but the stage, whoever carries its conversation."""

import json
from collections.abc import Callable, Iterable, Mapping

from ..templates.graphics.pictures import Artwork
from ..templates.wording.messages import Messages
from .assets import script, style_sheet
from .gallery import data_uri
from .markup import Html, image, joined, tag
from .typefaces import font_faces


def full_screen_style(fonts: Iterable[str], address: Callable[[str], str]) -> str:
    return font_faces(fonts, address) + style_sheet("full-screen")


def robin_on_his_way(messages: Messages, has_bar: bool = False) -> Html:
    words = messages.text("tutor.waiting")
    bar = tag("progress", attributes={"value": 0.02, "aria-label": words}) if has_bar else ""
    return joined(image("happy", data_uri(Artwork("robin-happy"))), words, bar)


def full_screen_body(
    messages: Messages, settings: Mapping[str, object], too_old: str, carrier: str, at_once: Html
) -> Html:
    """`at_once` shows until the script `carrier` takes over, which gets the `settings`."""
    given = {"lang": messages.code, "reload": messages.text("tutor.button.reload"), **settings}
    return joined(
        tag("noscript", tag("p.no-script", too_old), tag("style", ".rh-waiting { display: none }")),
        tag("div.app-page", tag("div.waiting", at_once), attributes={"data-settings": json.dumps(given)}),
        tag("p.too-old", too_old, attributes={"hidden": ""}),
        tag("script", Html(script("browser-check"))),
        tag("script", Html(carrier), attributes={"type": "module"}),
    )
