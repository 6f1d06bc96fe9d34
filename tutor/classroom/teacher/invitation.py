"""What is projected between lessons: the pupils' link, as a QR code and to type, or Robin alone."""

from ....pages.gallery import data_uri
from ....pages.markup import Html, image, tag
from ....pages.qr_code import qr_code
from ....templates.graphics.pictures import Artwork
from ....templates.wording.messages import Messages
from ..address import Links


def invitation(messages: Messages, links: Links, below: Html) -> Html:
    text = messages.text
    address, slash, code = links.typed.partition("/")
    words = tag(
        "div.come-in",
        _robin(),
        tag("h1", text("classroom.scan")),
        tag("p", text("classroom.or_type")),
        tag("a.link", tag("span", address + slash), tag("strong", code), attributes={"href": links.pupils}),
        tag("p.warning", text("classroom.unencrypted")),
        below,
    )
    return tag("div.invitation", qr_code(links.pupils, text("classroom.code")), words)


def welcome(messages: Messages, below: Html) -> Html:
    """For a class without tablets."""
    words = tag("h1", messages.text("game.title")), tag("p", messages.text("classroom.hands_ready"))
    return tag("div.invitation.by-hand", tag("div.come-in", _robin(), *words, below))


def _robin() -> Html:
    return image("host", data_uri(Artwork("robin-happy")))
