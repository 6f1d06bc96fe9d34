"""The front page's pictures. All that the game has already is used as it is."""

import re
from urllib.request import urlopen

from ..pages.gallery import Gallery
from ..pages.markup import Html, image, joined, tag
from ..templates.graphics.layers import Face
from ..templates.graphics.pictures import Artwork, Picture, image_of
from ..tutor.table.players import CHILD_PICTURE
from .files import SiteFiles

_DATA_URI = re.compile(r'href="(data:image/(svg|png|jpeg)[^"]*)"')
_WHITE, _GREEN, _GOLD, _SKY = "#fff", "#8cc265", "#f6c945", "#a9dcec"
_MASK = "q5-4 9 0q4-4 9 0v5q-5 2-9-1q-4 3-9 1z"
# Paths on a grid of 96 by 72, each with its fill.
_SKETCHES = {
    "a4": (("M27 4h32l11 11v53H27z", _WHITE), ("M59 4v11h11", _SKY), ("M35 28h27M35 38h27M35 48h27M35 58h16", "none")),
    "letter": (
        ("M24 8h38l11 11v48H24z", _WHITE),
        ("M62 8v11h11", _SKY),
        ("M38 22l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z", _GOLD),
        ("M53 30h12M53 39h12M32 48h33M32 57h33", "none"),
    ),
    "duplex": (
        ("M8 16h30v42H8z", _WHITE),
        (f"M14 34{_MASK}", _GOLD),
        ("M58 16h30v42H58z", _GREEN),
        ("M65 37a8 8 0 1 0 16 0a8 8 0 1 0-16 0", _GOLD),
        ("M34 10q14-10 28 0m-2-7 2 7-7 1M62 64q-14 10-28 0m2 6-2-6 7-2", "none"),
    ),
    "fold": (
        ("M16 24h32v44H16z", _WHITE),
        (f"M23 43{_MASK}", _GOLD),
        ("M48 24l26-12v44L48 68z", _GREEN),
        ("M55 41a6 8 0 1 0 12-3a6 8 0 1 0-12 3", _GOLD),
        ("M62 8q-16-9-30 7m0-8v8h8", "none"),
    ),
}
_CHILDREN = {"family": 3, "class": 15}


class FrontPictures:
    def __init__(self, site: SiteFiles) -> None:
        self._site, self._gallery = site, Gallery()

    def picture(self, picture: Picture, classes: str = "", ink: str = "color") -> Html:
        drawn = image_of(picture, ink)
        suffix = drawn.media_type.removeprefix("image/").removesuffix("+xml")
        return image(classes, self._site.asset(drawn.data, suffix))

    def face(self, face: Face) -> Html:
        """Each picture in it becomes a file, which all pages share."""

        def link(found: re.Match[str]) -> str:
            return f'href="{self._site.asset(urlopen(found[1]).read(), found[2])}"'

        return Html(_DATA_URI.sub(link, self._gallery.filled(self._gallery.show(face))))

    def answer(self, answer: str) -> Html:
        if answer in _SKETCHES:
            shapes = (tag("path", attributes={"d": path, "fill": fill}) for path, fill in _SKETCHES[answer])
            return tag("svg.figure", *shapes, attributes={"viewBox": "0 0 96 72", "aria-hidden": "true"})
        if answer == "manual":
            return self.picture(Artwork("feed-spin"))
        if answer in _CHILDREN:
            return tag(f"span.children.{answer}", joined(*[CHILD_PICTURE] * _CHILDREN[answer]))
        return self.picture(Artwork("robber-fox", "#e69f00"), ink=answer)
