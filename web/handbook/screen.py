"""The handbook as a room of the home page."""

from ...pages.desk.desk import Desk
from ...pages.gallery import as_data_uri
from ...pages.markup import Html
from ...pages.scene import Scene
from .page import handbook_html
from .source import handbook


class HandbookScreen:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def act(self, verb: str, value: str) -> None:
        """It has only links."""

    def catch_up(self) -> None:
        """Nothing changes it."""

    def scene(self) -> Scene:
        return Scene(handbook_html(handbook(self._desk.messages), self._picture), "")

    def _picture(self, webp: bytes) -> Html:
        return self._desk.gallery.image(as_data_uri(webp, "image/webp"))
