"""The server's pages: the app, the one to project, and the one for a visitor who cannot come in."""

import hashlib

import segno

from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..drawing.assets import script
from ..drawing.full_screen import full_screen_body, full_screen_style
from ..drawing.gallery import data_uri
from ..drawing.markup import document, image, tag
from .address import is_loopback

_STYLE = """
body { margin: 0; min-height: 100vh; display: flex; flex-wrap: wrap; place-content: center; align-items: center;
  gap: 2vmin 5vmin; background: #cde3a4; color: #33241c; font: max(15px, 2.7vmin)/1.35 system-ui, sans-serif; }
main { flex: 1 1 14em; max-width: 27em; padding: 0 2vmin; text-align: center; }
h1 { margin: .2em 0; font-size: 2em; line-height: 1.15; }
.rh-robin { height: 22vmin; }
.rh-code { width: min(90vmin, max(52vw, 60vmin)); margin: 2vmin; border-radius: 3vmin; }
.rh-link { display: block; color: inherit; font: bold .95em ui-monospace, monospace; overflow-wrap: anywhere; }
.rh-link span { display: inline-block; }
.rh-warning { padding: .6em .8em; border: 2px solid; border-radius: .6em; background: #fff6dc; font-size: .85em; }
"""


def app_page(messages: Messages, token: str, makes_sounds: bool) -> tuple[str, str]:
    """With its version, by which a page from before a restart learns that its words or scripts are outdated."""
    text, code = messages.text, script("socket")
    style = full_screen_style(f"font?token={token}", f"second-font?token={token}")
    version = hashlib.sha256(f"{messages.code}{code}{style}".encode()).hexdigest()[:12]

    def sentences(first: str, second: str) -> str:
        return text("told.sentences", first=text("classroom.headline", words=text(first)), second=text(second))

    settings = {
        "socket": f"socket?token={token}&version={version}",
        "needs": ["WebSocket"],
        "makesSounds": makes_sounds,
        "offline": text("tutor.notice.offline"),
        "refusals": {
            "full": sentences("classroom.full", "classroom.wait"),
            "closed": sentences("classroom.closed", "classroom.ask"),
            "elsewhere": text("tutor.notice.elsewhere"),
        },
    }
    body = full_screen_body(messages, settings, text("tutor.notice.old_browser"), code)
    return document(messages, text("game.title"), style, body), version


def page_to_project(messages: Messages, link: str, host: str) -> str:
    text = messages.text
    code = segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
    address, mark, token = link.rpartition("=")
    warnings = ["classroom.unencrypted", *(["classroom.only_here"] if is_loopback(host) else [])]
    words = tag(
        "main",
        image("robin", data_uri(Artwork("robin-happy"))),
        tag("h1", text("classroom.scan")),
        tag("p", text("classroom.or_type")),
        tag("a.link", tag("span", address + mark), tag("span", token), attributes={"href": link}),
        *(tag("p.warning", text(warning)) for warning in warnings),
    )
    return document(messages, text("game.title"), _STYLE, image("code", code, text("classroom.code")), words)


def closed_page(messages: Messages) -> str:
    """For whoever lacks the link or has yesterday's."""
    robin = image("robin", data_uri(Artwork("robin-thinking")))
    words = tag("main", robin, tag("h1", messages.text("classroom.closed")), tag("p", messages.text("classroom.ask")))
    return document(messages, messages.text("classroom.closed"), _STYLE, words)
