"""The server's pages: the app, the one to project, and the one for a visitor who cannot come in."""

import hashlib
import json

import segno

from ...templates.graphics.pictures import Artwork
from ...templates.wording.messages import Messages
from ..drawing.assets import ALL_STYLES, script, style_sheet
from ..drawing.gallery import data_uri
from ..drawing.markup import Html, document, image, tag
from .address import is_loopback

_FONT_FACE = 'font-family: "Robin Hound"; font-weight: 200 1000; font-display: swap;'
_APP_STYLE = """
html, body { height: 100%; margin: 0; }
body { background: #cde3a4; color: #33241c; font: 600 16px system-ui, sans-serif; }
.rh-app-page > .rh-waiting { position: fixed; inset: 0; }
.rh-too-old, .rh-no-script { max-width: 24em; margin: 0 auto; padding: 20vh 1em 0;
  font-size: 24px; text-align: center; }
"""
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
    font = f'@font-face {{ {_FONT_FACE} src: url("font?token={token}"); }}'
    style = font + _APP_STYLE + style_sheet(*ALL_STYLES)
    version = hashlib.sha256(f"{messages.code}{code}{style}".encode()).hexdigest()[:12]

    def sentences(first: str, second: str) -> str:
        return text("told.sentences", first=text("classroom.headline", words=text(first)), second=text(second))

    settings = {
        "lang": messages.code,
        "socket": f"socket?token={token}&version={version}",
        "makesSounds": makes_sounds,
        "reload": text("tutor.button.reload"),
        "offline": text("tutor.notice.offline"),
        "refusals": {
            "full": sentences("classroom.full", "classroom.wait"),
            "closed": sentences("classroom.closed", "classroom.ask"),
            "elsewhere": text("tutor.notice.elsewhere"),
        },
    }
    waiting = tag("div.waiting", image("happy", data_uri(Artwork("robin-happy"))), text("tutor.waiting"))
    too_old = text("tutor.notice.old_browser")
    body = (
        tag("noscript", tag("p.no-script", too_old), tag("style", ".rh-waiting { display: none }")),
        tag("div.app-page", waiting, attributes={"data-settings": json.dumps(settings)}),
        tag("p.too-old", too_old, attributes={"hidden": ""}),
        tag("script", Html(script("browser-check"))),
        tag("script", Html(code), attributes={"type": "module"}),
    )
    return document(messages, text("game.title"), style, *body), version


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
    words = tag("main", tag("h1", messages.text("classroom.closed")), tag("p", messages.text("classroom.ask")))
    return document(messages, messages.text("classroom.closed"), _STYLE, words)
