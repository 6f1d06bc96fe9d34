"""What every part of the workshop's page shares: the project, the wording, and where a step is asked about or told."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ...pages.desk.desk import Desk
from ...pages.desk.fields import text_field
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, button, tag
from ...templates.edition.language_choice import load_messages
from ...templates.edition.robbers import LONGEST_NAME
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.files.faults import InputError
from ...templates.graphics.pictures import Artwork
from ...templates.wording.letters import tidied
from ..class_games.folder import name_faults
from ..lacking_letters import printable
from ..print_panel.printer import Printer
from .previews import card_preview
from .store.cast import Member, members_of
from .store.project import Project


class Question(NamedTuple):
    words: str
    yes: str
    step: Callable[[], None]


class Context:
    """A spot is a name for a part of the page. What is told or asked stands at the spot of the last step."""

    def __init__(self, desk: Desk, project: Project, printer: Printer) -> None:
        self.desk, self.project, self.messages, self._printer = desk, project, desk.messages, printer
        self.remarks = Remarks(desk.messages)
        self.spot = ""
        self.question: Question | None = None
        self.steps = 0
        self._specs: list[Spec] = []
        self._cards: dict[tuple[str, str], str] = {}
        self._members: dict[str, Member] = {}
        self._faces: list[Faces] = []

    def text(self, key: str, /, **values: object) -> str:
        return self.messages.text(f"workshop.{key}", **values)

    @property
    def faces(self) -> list[Faces]:
        """Each game's."""
        self._follow_project()
        return self._faces

    @property
    def members(self) -> dict[str, Member]:
        self._follow_project()
        return self._members

    def _follow_project(self) -> None:
        if self._specs is not (specs := self.project.specs):
            self._faces = [Faces(spec, load_messages(self.messages.code, spec)) for spec in specs]
            members = members_of(self.project.draft, specs, [faces.messages for faces in self._faces])
            self._specs, self._members, self._cards = specs, {member.key: member for member in members}, {}

    @property
    def ink(self) -> str:
        return self._printer["ink"]

    def card(self, member: Member, ink: str | None = None) -> Html:
        game, key = self.faces[member.place.game], (member.key, ink or self.ink)
        if key not in self._cards:
            faces = printable(game)
            preview = card_preview(faces.robber(faces.sample(member.robber.id)), self.messages.code, key[1])
            self._cards[key] = self.desk.gallery.image(preview, "card", member.name)
        return Html(self._cards[key])

    def name_field(self, verb: str, member: Member) -> Html:
        """What a camera called the picture is only a hint in it, so that nobody has to delete that first."""
        name, hint = ("", member.name) if member.is_unnamed else (member.name, "")
        return text_field(f"{verb}@{member.key}", name, self.text("name"), hint, LONGEST_NAME)

    def checked(self, name: str, longest: int) -> str | None:
        """None for an empty field, which brings back the usual name."""
        if not name.strip():
            return None
        if faults := name_faults(name, longest):
            raise InputError(faults)
        return tidied(name)

    def ask(self, words: str, yes: str, step: Callable[[], None]) -> None:
        self.question = Question(words, yes, step)

    def told_at(self, spot: str) -> Html:
        """The yes stands second, where the second tap of a double one does not land."""
        if spot != self.spot:
            return tag("div.told", Remarks(self.messages).html())
        asked = Html()
        if self.question:
            no = button("button.small", "no", self.text("no"), focus=True)
            answers = tag("div.row", no, button("button.small.danger", "yes", self.question.yes))
            asked = tag("div.question", tag("p", self.question.words), answers, attributes={"role": "alert"})
        is_news = self.question or self.remarks.sentences
        return tag("div.told", self.remarks.html(), asked, attributes={"data-new": self.steps if is_news else None})

    def section(self, name: str, icon: str, content: Iterable[str]) -> Html:
        heading = tag("h2", self.desk.picture(Artwork(icon)), self.text(name))
        return tag(f"section.{name}-part", heading, *content)
