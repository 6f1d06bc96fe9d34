"""What a grown-up's screen is, and what it is given."""

import hashlib
import secrets
from collections.abc import Callable
from typing import NamedTuple, Protocol

from ...templates.graphics.pictures import Picture
from ...templates.wording.messages import Messages
from ..gallery import Gallery, data_uri
from ..markup import Html, tag
from ..scene import Screen

OnStep = Callable[[int, int], None]  # how many steps are done, and of how many


class Upload(NamedTuple):
    """`data` is None if the file is larger than the desk takes. It was then never sent."""

    name: str
    size: int
    data: bytes | None


class DeskScreen(Screen, Protocol):
    """`act` may take long. No two calls on the screens of one server run at the same time.

    While its scene holds an element with `data-watch`, the page asks each second whether it has changed. One with
    `data-go` sends the page on to that address, and one whose `data-new` has a new value is scrolled into sight.
    The action in `data-when-seen` is sent once its element is in sight, for work that may never be needed.
    """

    def catch_up(self) -> None:
        """Take up what another page or program has changed. It comes before every drawing, so it must be quick."""


class Desk:
    """One page's. `on_step` moves its progress bar."""

    notice = ""

    def __init__(self, messages: Messages, on_step: OnStep = lambda done, total: None) -> None:
        self.messages, self.on_step = messages, on_step
        self.gallery = Gallery()
        self.name = secrets.token_hex(4)  # for what must differ between two desks on one page
        self.subject = ""  # what the page's address says that it is about
        self.largest_upload = 0  # bytes; a screen that takes files sets it
        self.largest_zip = 0  # the same for a zip, where that may be larger
        self.upload: Upload | None = None  # the file that came with the action that is being carried out
        self.offered: dict[str, bytes] = {}  # the files of the last scene
        self.when_left: list[Callable[[], None]] = []  # called from any thread, as the page closes or reloads

    def leave(self) -> None:
        for each in self.when_left:
            each()

    def picture(self, picture: Picture, classes: str = "", ink: str = "color") -> Html:
        return self.gallery.once((picture, classes, ink), lambda: self.gallery.image(data_uri(picture, ink), classes))

    def offer(self, classes: str, name: str, data: bytes, *children: str) -> Html:
        """A button that downloads `data`, for as long as the scene holds it."""
        key = hashlib.sha256(f"{name}{hash(data)}".encode(errors="replace")).hexdigest()[:16]
        self.offered[key] = data
        attributes = {"type": "button", "data-file": key, "data-name": name}
        return tag(f"button.{classes}", *children, attributes=attributes)
