"""The front page in each language. `index.html` is the first language's, and sends a visitor on to their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..generator.parts.rules.rulebook import game_facts
from ..generator.print_panel.panel import print_panel_style
from ..pages.assets import script, style_sheet
from ..pages.desk.page import page_style
from ..pages.markup import Html, document, empty_tag, image, joined, tag
from ..pages.typefaces import MAIN_FONT, font_data, font_faces
from ..templates.edition.language_choice import language_name
from ..templates.faces.pieces import Faces
from .downloads import Downloads
from .files import STATIC, SiteFiles
from .front_parts import FrontParts
from .front_pictures import FrontPictures
from .handbook.page import handbook_html, handbook_style
from .handbook.source import handbook
from .home_screen import icon_asset
from .print_form import PrintForm
from .tutor_pages import hosted_name, one_file_name

LICENCES = "licences.txt"


def handbook_name(code: str) -> str:
    return f"handbook-{code}.html"


def add_front_pages(site: SiteFiles, languages: Sequence[tuple[Faces, Downloads]]) -> None:
    names = {faces.messages.code: language_name(faces.messages.code, faces.spec) for faces, _ in languages}
    pages = [_FrontPage(site, faces, downloads, FrontPictures(site), names) for faces, downloads in languages]
    for code, page in zip(names, pages, strict=True):
        site.add(f"{code}.html", page.html(is_index=False))
        site.add(handbook_name(code), page.handbook())
    site.add("index.html", pages[0].html(is_index=True))


@dataclass(frozen=True)
class _FrontPage:
    site: SiteFiles
    faces: Faces
    downloads: Downloads
    pictures: FrontPictures
    languages: Mapping[str, str]  # their names, by code

    def html(self, is_index: bool) -> str:
        messages, text = self.faces.messages, self.faces.messages.text
        parts = FrontParts(self.faces, self.pictures.picture, self.pictures.face)
        header = parts.header(self._top_links(is_index), ("print", "learn", "teachers"))
        main = tag(
            "main",
            parts.game(),
            parts.section("print", self._form("print")),
            parts.section("learn", parts.beside_the_ring(*self._learn())),
            parts.section("teachers", self._form("teachers")),
            parts.section("own", self._form("own")),
        )
        legal = tag("a", text("site.front.licences"), attributes={"href": LICENCES})
        footer = parts.footer(text("site.front.honest"), " ", legal)
        head = joined(
            empty_tag("link", {"rel": "icon", "href": icon_asset(self.site, 192)}),
            empty_tag("meta", {"name": "description", "content": game_facts(self.faces)}),
        )
        style = self._style() + print_panel_style() + style_sheet("front", folder=STATIC)
        code = tag("script", Html(script("front", STATIC)), attributes={"type": "module"})
        return document(messages, text("game.title"), style, tag("div.desk", header, main, footer), code, head=head)

    def handbook(self) -> str:
        messages = self.faces.messages
        back = tag("a.button.small", messages.text("home.back"), attributes={"href": f"{messages.code}.html"})
        book = handbook(messages)
        page = handbook_html(book, lambda webp: image("", self.site.asset(webp, "webp")))
        about = tag("p", messages.text("site.front.handbook_about"))
        return document(
            messages, book.title, self._style() + handbook_style(), tag("div.desk", tag("main.row", back, about), page)
        )

    def _style(self) -> str:
        return font_faces([MAIN_FONT], lambda name: self.site.asset(font_data(name), "ttf")) + page_style()

    def _form(self, shelf: str) -> Html:
        return PrintForm(self.faces.messages, self.downloads, self.pictures, shelf).html()

    def _top_links(self, is_index: bool) -> Html:
        """To the other languages, and to the handbook."""
        messages = self.faces.messages
        links = (
            tag("a", name, attributes={"href": f"{code}.html", "hreflang": code, "lang": code})
            for code, name in self.languages.items()
            if code != messages.code
        )
        book = tag("a.help", messages.text("site.front.handbook"), attributes={"href": handbook_name(messages.code)})
        return tag("nav.languages", *links, book, attributes={"data-leads-on": "" if is_index else None})

    def _learn(self) -> list[Html]:
        messages, text = self.faces.messages, self.faces.messages.text
        one_file = one_file_name(messages.code)
        size = messages.number(round(len(self.site[one_file]) / 1e6, 1))
        return [
            tag("p", text("site.front.learn_about")),
            tag("a.button.main", text("site.front.start"), attributes={"href": hosted_name(messages.code)}),
            tag("p.aside", text("site.front.offline")),
            tag("a.button", text("site.front.one_file", size=size), attributes={"href": one_file, "download": ""}),
            tag("p.aside", text("site.front.one_file_about")),
        ]
