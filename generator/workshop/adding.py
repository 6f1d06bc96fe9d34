"""Adding pictures: from this computer, or from a phone by a QR code."""

from ...pages import network
from ...pages.desk.fields import upload_button
from ...pages.markup import Html, button, tag
from ...pages.qr_code import qr_code
from ...templates.drawings.formats import ENDINGS
from ...templates.drawings.reader import LARGEST_PICTURE
from ...templates.files.faults import Fault, InputError
from ...templates.graphics.pictures import Artwork
from .batch import Batch
from .context import Context
from .look import tool
from .phone.link import PhoneLink
from .saving import OPENING
from .store.uploads import LARGEST_ZIP

_SPOT = "adding"


class Adding:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._batch = Batch(context.messages)
        self._link: PhoneLink | None = None
        self._networks: dict[str, str] = {}
        context.desk.largest_upload = LARGEST_PICTURE
        context.desk.largest_zip = LARGEST_ZIP
        context.desk.when_left.append(self._close_link)

    def catch_up(self) -> None:
        if self._link:
            self._link.renew()

    def act(self, verb: str, value: str) -> None:
        context = self._context
        if verb == "add" and (upload := context.desk.upload):
            context.spot = _SPOT
            self._batch.tell(self._batch.take(context.project, upload, value))
        elif verb in ("phone", "hide-code"):
            context.spot = _SPOT
            self._close_link()
            self._link = self._new_link(value) if verb == "phone" else None
        elif context.spot == OPENING or not any(member.picture for member in context.members.values()):
            self._batch.forget()

    def _close_link(self) -> None:
        if link := self._link:
            link.close()

    def _new_link(self, wanted: str) -> PhoneLink:
        self._context.project.check_open()
        self._networks = network.school_networks()
        address = wanted if wanted in self._networks else network.school_address() or next(iter(self._networks), None)
        if address is None:
            raise InputError([Fault("workshop.phone.no_network")])
        try:
            return PhoneLink(address, self._context.project, self._context.messages)
        except OSError as error:
            raise InputError([Fault("workshop.phone.no_link", {"reason": error.strerror})]) from None

    def html(self) -> Html:
        context, picture = self._context, self._context.desk.picture
        link = self._link if self._link and self._link.is_open else None
        accept = ",".join(("image/*", *ENDINGS, ".zip"))
        ways = tag(
            "div.row",
            upload_button(
                "button.main", "add", picture(Artwork("icon-drawing")), context.text("upload"), accept=accept
            ),
            button(
                "button",
                "hide-code" if link else "phone",
                picture(Artwork("icon-phone")),
                context.text("phone.hide" if link else "phone.show"),
                focus=context.spot == _SPOT,
            ),
        )
        words = tag("div", tag("p", context.text("upload_how")), tag("p.aside", context.text("advice")), ways)
        ended = tag("p.ended", context.text("phone.ended"), attributes={"role": "status"}) if self._link else Html()
        return tag(
            "div.adding",
            tag("div.advice", words, picture(Artwork("photographing"), "how")),
            tag("div", self._code(link) if link else ended),
            self._batch.remarks_html(),
            context.told_at(_SPOT),
        )

    def _code(self, link: PhoneLink) -> Html:
        text = self._context.text
        others = [
            tool(f"phone:{address}", "again", text("phone.other_network", name=name))
            for address, name in self._networks.items()
            if address != link.address
        ]
        words = tag(
            "div",
            tag("h3", text("phone.scan")),
            tag("p", text("phone.how")),
            tag("p.address", link.url),
            tag("p.aside", text("phone.care")),
            tag("p.aside", text("phone.help")),
            tag("div.row", *others),
        )
        code = qr_code(link.url, text("phone.code"))
        return tag("div.invitation", code, words, attributes={"data-watch": "", "data-new": link.url})
