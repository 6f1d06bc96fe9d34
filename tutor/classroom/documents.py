"""The server's pages: the three that hold a stage, and the one for a visitor who cannot come in."""

import hashlib

from ...pages.assets import script
from ...pages.full_screen import full_screen_body, full_screen_style, robin_on_his_way
from ...pages.gallery import data_uri
from ...pages.markup import document, image, tag
from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..styles import app_styles
from .address import Links
from .classroom import Role
from .teacher.invitation import invitation

SOCKETS: dict[Role, str] = {"tablet": "/socket", "projector": "/class-socket", "teacher": "/teacher-socket"}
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
"""


def stage_page(messages: Messages, role: Role, links: Links, makes_sounds: bool) -> tuple[str, str]:
    """With its version, by which a page from before a restart learns that its words or scripts are outdated."""
    text, code = messages.text, script("socket")
    style = full_screen_style(f"font?token={links.token}", f"second-font?token={links.token}")
    style += app_styles(*STYLES[role])
    version = hashlib.sha256(f"{messages.code}{code}{style}".encode()).hexdigest()[:12]

    def sentences(first: str, second: str) -> str:
        return text("told.sentences", first=text("classroom.headline", words=text(first)), second=text(second))

    is_for_pupils = role == "tablet"
    token = links.teachers_token if role == "teacher" else links.token
    settings = {
        "socket": f"{SOCKETS[role][1:]}?token={token}&version={version}",
        "needs": ["WebSocket"],
        "makesSounds": makes_sounds,
        "offline": text("tutor.notice.offline" if is_for_pupils else "teacher.offline"),
        "refusals": {
            "full": sentences("classroom.full", "classroom.wait" if is_for_pupils else "teacher.full"),
            "closed": sentences("classroom.closed", "classroom.ask" if is_for_pupils else "teacher.closed"),
            "elsewhere": text("tutor.notice.elsewhere" if is_for_pupils else "teacher.elsewhere"),
        },
    }
    at_once = invitation(messages, links) if role == "projector" else robin_on_his_way(messages)
    body = full_screen_body(messages, settings, text("tutor.notice.old_browser"), code, at_once)
    return document(messages, text("teacher.title" if role == "teacher" else "game.title"), style, body), version


def closed_page(messages: Messages, advice: str) -> str:
    """For whoever lacks the link or has yesterday's."""
    robin = image("robin", data_uri(Artwork("robin-thinking")))
    words = tag("main", robin, tag("h1", messages.text("classroom.closed")), tag("p", messages.text(advice)))
    return document(messages, messages.text("classroom.closed"), _STYLE, words)
