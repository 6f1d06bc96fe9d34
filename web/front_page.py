"""The front page in each language. `index.html` is the first language's, and sends a visitor on to their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..generator.parts.rulebook import game_facts
from ..pages.assets import script, style_sheet
from ..pages.markup import Html, document, empty_tag, joined, tag
from ..pages.typefaces import font_face, main_font
from ..templates.edition.narration import Narrator
from ..templates.faces.pictograms import Pictograms
from ..templates.faces.pieces import Faces, dog_picture
from ..templates.graphics.pictures import Artwork
from ..templates.wording.languages import built_in_codes, built_in_language
from .downloads import Downloads
from .files import STATIC, SiteFiles
from .front_pictures import FrontPictures
from .home_screen import icon_asset
from .print_form import PrintForm
from .tutor_pages import hosted_name, one_file_name

LICENCES = "licences.txt"
_ICONS = {"print": "icon-printer", "learn": "robin-happy", "teachers": "icon-scissors"}


def add_front_pages(site: SiteFiles, languages: Sequence[tuple[Faces, Downloads]]) -> None:
    names = {faces.messages.code: _language_name(faces) for faces, _ in languages}
    pages = [_FrontPage(site, faces, downloads, FrontPictures(site), names) for faces, downloads in languages]
    for code, page in zip(names, pages, strict=True):
        site.add(f"{code}.html", page.html(is_index=False))
    site.add("index.html", pages[0].html(is_index=True))


def _language_name(faces: Faces) -> str:
    code = faces.messages.code
    for language in faces.spec.languages:
        if language.code == code and language.name != code:
            return language.name
    return built_in_language(code).name if code in built_in_codes() else code


@dataclass(frozen=True)
class _FrontPage:
    site: SiteFiles
    faces: Faces
    downloads: Downloads
    pictures: FrontPictures
    languages: Mapping[str, str]  # their names, by code

    def html(self, is_index: bool) -> str:
        messages, text = self.faces.messages, self.faces.messages.text
        form = PrintForm(messages, self.downloads, self.pictures)
        main = tag(
            "main",
            self._game(),
            self._section("print", tag("p", text("site.front.print_about")), form.for_parents()),
            self._section("learn", self._learn()),
            self._section("teachers", tag("p", text("site.front.teachers_about")), form.for_teachers()),
        )
        legal = tag("a", text("site.front.licences"), attributes={"href": LICENCES})
        footer = tag("footer", tag("p.credit", text("rules.credit")), tag("p", text("site.front.honest"), " ", legal))
        head = joined(
            empty_tag("link", {"rel": "icon", "href": icon_asset(self.site, 192)}),
            empty_tag("meta", {"name": "description", "content": game_facts(self.faces)}),
        )
        font = font_face(self.site.asset(main_font(), "ttf"))
        style = font + style_sheet("type") + style_sheet("front", folder=STATIC)
        code = tag("script", Html(script("front", STATIC)), attributes={"type": "module"})
        return document(messages, text("game.title"), style, self._header(is_index), main, footer, code, head=head)

    def _header(self, is_index: bool) -> Html:
        faces, text, picture = self.faces, self.faces.messages.text, self.pictures.picture
        links = (
            tag("a", name, attributes={"href": f"{code}.html", "hreflang": code, "lang": code})
            for code, name in self.languages.items()
            if code != faces.messages.code
        )
        stars = [faces.spec.robbers[robber] for robber in faces.stars()[:6]]
        band = [picture(faces.portrait(each.id), "drawing" if each.drawing else "") for each in stars]
        band.insert(len(band) // 2, picture(Artwork("robin"), "robin"))
        doors = (
            tag("a.button", picture(Artwork(icon)), text(f"site.front.{name}"), attributes={"href": f"#{name}"})
            for name, icon in _ICONS.items()
        )
        return tag(
            "header",
            picture(Artwork("cover"), "cover"),
            tag("nav.languages", *links, attributes={"data-leads-on": "" if is_index else None}),
            tag(
                "div.titles",
                tag("h1", text("game.title")),
                tag("p", game_facts(self.faces)),
                tag("p", text("site.front.unofficial")),
            ),
            tag("div.band", *band),
            tag("nav.doors", *doors),
        )

    def _section(self, name: str, *content: Html) -> Html:
        icon = self.pictures.picture(Artwork(_ICONS[name]))
        heading = tag("h2", icon, self.faces.messages.text(f"site.front.{name}"))
        return tag("section", heading, *content, attributes={"id": name})

    def _game(self) -> Html:
        text, narrator = self.faces.messages.text, Narrator(self.faces.spec, self.faces.messages)
        steps = {
            "take": ("take", narrator.rule("take")),
            "give": ("give-new", narrator.rule("give-new")),
            "treasure": ("castle", text("chapters.treasure.prose", **narrator.numbers)),
        }
        told = []
        for step, (rule, words) in steps.items():
            pictogram = self.pictures.face(Pictograms(self.faces).rule(rule))
            told.append(tag("li", pictogram, tag("h3", text(f"site.front.step_{step}")), words))
        story = tag("p", narrator.joined([text("tutor.story"), text("tutor.notebook.aim", **narrator.numbers)]))
        heading = tag("h2", self.pictures.picture(Artwork("count")), text("site.front.game"))
        return tag("section", heading, story, tag("ol.steps", *told))

    def _learn(self) -> Html:
        messages, text, picture = self.faces.messages, self.faces.messages.text, self.pictures.picture
        one_file = one_file_name(messages.code)
        size = messages.number(round(len(self.site[one_file]) / 1e6, 1))
        dogs = [picture(dog_picture(seat)) for seat in range(3)]
        ring = tag("div.ring", self.pictures.face(self.faces.whole_ring()), *dogs)
        words = tag(
            "div",
            tag("p", text("site.front.learn_about")),
            tag("a.button.main", text("site.front.start"), attributes={"href": hosted_name(messages.code)}),
            tag("p.aside", text("site.front.offline")),
            tag("a.button", text("site.front.one_file", size=size), attributes={"href": one_file, "download": ""}),
            tag("p.aside", text("site.front.one_file_about")),
        )
        return tag("div.learning", ring, words)
