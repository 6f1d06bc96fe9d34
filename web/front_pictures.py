"""The front page's pictures. All that the game has already is used as it is."""

import re
from urllib.request import urlopen

from ..generator.print_panel.answer_pictures import answer_picture
from ..pages.gallery import Gallery
from ..pages.markup import Html, image, tag
from ..templates.graphics.layers import Face
from ..templates.graphics.pictures import Picture, image_of
from ..tutor.table.players import CHILD_PICTURE
from .files import SiteFiles

_DATA_URI = re.compile(r'href="(data:image/(svg|png|jpeg)[^"]*)"')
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
        if answer in _CHILDREN:
            return tag("span.shown", tag(f"span.children.{answer}", *[CHILD_PICTURE] * _CHILDREN[answer]))
        return answer_picture(answer, self.picture)
