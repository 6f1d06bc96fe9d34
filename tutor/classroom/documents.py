"""The server's pages: those that hold a stage, and the notice for a visitor who is not in yet."""

import hashlib

from ...pages.assets import script
from ...pages.full_screen import full_screen_body, full_screen_style, robin_on_his_way
from ...pages.gallery import data_uri
from ...pages.markup import Html, document, empty_tag, image, tag
from ...pages.typefaces import FONT_NAMES
from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..styles import app_styles
from .address import PHONE, Links
from .classroom import Role
from .tablet.notices import page_notices

SOCKETS: dict[Role, str] = {
    "tablet": "/socket",
    "projector": "/class-socket",
    "teacher": "/teacher-socket",
    "phone": f"{PHONE}/socket",  # where its cookie goes
}
STYLES: dict[Role, tuple[str, ...]] = {
    "tablet": ("vote", "together"),
    "projector": ("vote", "projector"),
    "teacher": ("vote", "teacher"),
}
_STYLE = """
body { margin: 0; min-height: 100vh; display: grid; place-content: center; background: #cde3a4; color: #33241c;
  font: max(15px, 2.7vmin)/1.35 system-ui, sans-serif; }
main { max-width: 27em; padding: 0 2vmin; text-align: center; }
h1 { margin: .2em 0; font-size: 2em; line-height: 1.15; }
.rh-robin { height: 22vmin; }
form { display: flex; justify-content: center; gap: .5em; }
input, button { min-height: 48px; padding: .2em .8em; border: 2px solid #33241c; border-radius: .6em; }
input { width: 6em; font: bold 1.6em ui-monospace, monospace; text-align: center; }
button { background: #3d7336; color: #fff; font: bold 1.2em system-ui, sans-serif; cursor: pointer; }
"""


def stage_page(messages: Messages, role: Role, links: Links, makes_sounds: bool) -> tuple[str, str]:
    """With its version, by which a page from before a restart learns that its words or scripts are outdated."""
    text, code = messages.text, script("socket")
    is_teachers = role in ("teacher", "phone")
    style = full_screen_style(FONT_NAMES, lambda font: f"{font}?token={links.token}")
    style += app_styles(*STYLES["teacher" if is_teachers else role])
    version = hashlib.sha256(f"{messages.code}{code}{style}".encode()).hexdigest()[:12]
    token = links.teachers_token if role == "teacher" else links.token
    settings = {
        "socket": f"{SOCKETS[role][1:]}?token={token}&version={version}",
        "needs": ["WebSocket"],
        "makesSounds": makes_sounds,
        "followsBack": role == "tablet",
        **page_notices(messages, role),
    }
    body = full_screen_body(messages, settings, text("tutor.notice.old_browser"), code, robin_on_his_way(messages))
    return document(messages, text("teacher.title" if is_teachers else "game.title"), style, body), version


def notice_page(messages: Messages, heading: str, advice: str, form: str = "") -> str:
    """`heading` and `advice` are keys."""
    robin = image("robin", data_uri(Artwork("robin" if form else "robin-thinking")))
    words = tag("main", robin, tag("h1", messages.text(heading)), tag("p", messages.text(advice)), form)
    return document(messages, messages.text(heading), _STYLE, words)


def code_field(messages: Messages) -> Html:
    as_typed = {"autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
    about = {"name": "code", "aria-label": messages.text("classroom.type_code"), "autofocus": "", "required": ""}
    field = empty_tag("input", {**about, **as_typed})
    return tag("form", field, tag("button", messages.text("classroom.enter")), attributes={"action": "/"})


def pairing_button(messages: Messages) -> Html:
    return tag("form", tag("button", messages.text("teacher.phone.confirm")), attributes={"method": "post"})
