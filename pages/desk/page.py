"""What surrounds a desk's screen: its style, its script's settings, and a served page."""

from pathlib import Path

from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..assets import script, style_sheet
from ..full_screen import full_screen_body, robin_on_his_way
from ..gallery import data_uri
from ..markup import document, empty_tag, image, tag
from ..typefaces import sent_fonts
from .conversation import PIECE

STATIC = Path(__file__).with_name("static")


def desk_style() -> str:
    """It holds within an element of the class `rh-desk`."""
    return style_sheet("type") + style_sheet("desk", folder=STATIC)


def desk_settings(messages: Messages) -> dict[str, object]:
    return {"working": messages.text("desk.working"), "piece": PIECE, "fonts": sent_fonts()}


def desk_page(messages: Messages, title: str, style: str, socket: str, gone: str) -> str:
    """`gone` is said when the server is."""
    settings = {"socket": socket, "needs": ["WebSocket"], "offline": gone, "refusals": {"closed": gone}}
    too_old, code = messages.text("tutor.notice.old_browser"), script("served", STATIC)
    body = full_screen_body(messages, settings | desk_settings(messages), too_old, code, robin_on_his_way(messages))
    icon = empty_tag("link", {"rel": "icon", "href": data_uri(Artwork("robin-happy"))})
    return document(messages, title, page_style() + style, body, head=icon)


def closed_page(messages: Messages, advice: str, heading: str = "desk.closed") -> str:
    title, robin = messages.text(heading), image("", data_uri(Artwork("robin-thinking")))
    words = tag("div.desk", tag("div.waiting", robin, tag("h1", title), tag("p", advice)))
    return document(messages, title, page_style(), words)


def page_style() -> str:
    return style_sheet("full-screen") + desk_style() + style_sheet("served", folder=STATIC)
