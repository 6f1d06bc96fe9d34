"""The pupils' link, as a QR code and to type."""

from ....pages.gallery import data_uri
from ....pages.markup import Html, image, tag
from ....pages.network import is_loopback
from ....pages.qr_code import qr_code
from ....templates.graphics.pictures import Artwork
from ....templates.wording.messages import Messages
from ..address import Links


def invitation(messages: Messages, links: Links, below: str = "") -> Html:
    text = messages.text
    address, mark, token = links.pupils.rpartition("=")
    warnings = ["classroom.unencrypted", *(["classroom.only_here"] if is_loopback(links.host) else [])]
    words = tag(
        "div.come-in",
        image("host", data_uri(Artwork("robin-happy"))),
        tag("h1", text("classroom.scan")),
        tag("p", text("classroom.or_type")),
        tag("a.link", tag("span", address + mark), tag("span", token), attributes={"href": links.pupils}),
        *(tag("p.warning", text(warning)) for warning in warnings),
        below,
    )
    return tag("div.invitation", qr_code(links.pupils, text("classroom.code")), words)
