"""What the site's front page and the home page have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..generator.parts.rules.rulebook import game_facts
from ..generator.print_panel.answer_pictures import Show
from ..pages.markup import Html, tag
from ..pages.small_faces import small
from ..templates.edition.narration import Narrator
from ..templates.edition.own_pictures import COVER
from ..templates.faces.pictograms import Pictograms
from ..templates.faces.pieces import Faces
from ..templates.graphics.layers import Face
from ..templates.graphics.pictures import Artwork, Picture

_ICONS = {
    "print": "icon-printer",
    "learn": "robin-happy",
    "teachers": "icon-blackboard",
    "own": "icon-crayon",
    "game": "count",
}


@dataclass(frozen=True)
class FrontParts:
    faces: Faces
    show: Show
    face: Callable[[Face], Html]

    def picture(self, picture: Picture, classes: str = "") -> Html:
        return self.show(picture, classes, "color")

    def header(self, top: Html, sections: Sequence[str]) -> Html:
        """With a door to each of these sections."""
        faces, text = self.faces, self.faces.messages.text
        stars = [faces.spec.robbers[robber] for robber in faces.stars()[:6]]
        band = [self.picture(small(faces.portrait(each.id)), "drawing" if each.drawing else "") for each in stars]
        own = faces.own(COVER)
        band.insert(len(band) // 2, self.picture(own, "own-cover") if own else self.picture(Artwork("robin"), "robin"))
        doors = (tag("a.button", *self._title(name), attributes={"href": f"#{name}"}) for name in sections)
        facts = tag("p", game_facts(faces)), tag("p", text("site.front.unofficial"))
        return tag(
            "header",
            self.picture(Artwork("cover"), "cover"),
            top,
            tag("div.titles", tag("h1", text("game.title")), *facts),
            tag("div.band", *band),
            tag("nav.doors", *doors),
        )

    def section(self, name: str, *content: str) -> Html:
        return tag("section", tag("h2", *self._title(name)), *content, attributes={"id": name})

    def game(self) -> Html:
        text, narrator = self.faces.messages.text, Narrator(self.faces.spec, self.faces.messages)
        steps = {
            "take": ("take", narrator.rule("take")),
            "give": ("give-new", narrator.rule("give-new")),
            "treasure": ("castle", text("chapters.treasure.prose", **narrator.numbers)),
        }
        told = []
        for step, (rule, words) in steps.items():
            pictogram = self.face(Pictograms(self.faces).rule(rule))
            told.append(tag("li", pictogram, tag("h3", text(f"site.front.step_{step}")), words))
        story = tag("p", narrator.joined([text("tutor.story"), text("tutor.notebook.aim", **narrator.numbers)]))
        return self.section("game", story, tag("ol.steps", *told))

    def beside_the_ring(self, *words: str) -> Html:
        pictures = map(self.faces.dog_picture, range(3))
        dogs = [
            tag("span.pawn", self.face(each)) if isinstance(each, Face) else self.picture(each) for each in pictures
        ]
        ring = tag("div.ring", self.face(self.faces.whole_ring()), *dogs)
        return tag("div.learning.columns", ring, tag("div", *words))

    def footer(self, *words: str) -> Html:
        return tag("footer", tag("p.credit", self.faces.messages.text("rules.credit")), tag("p", *words))

    def _title(self, name: str) -> tuple[Html, str]:
        return self.picture(Artwork(_ICONS[name])), self.faces.messages.text(f"site.front.{name}")
