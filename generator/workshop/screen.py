"""The workshop's page: its steps from top to bottom, and which part an action is for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from ...pages.desk.desk import Desk
from ...pages.markup import Html, tag
from ...pages.scene import Scene
from ...templates.files.faults import InputError
from ...templates.graphics.pictures import Artwork
from ..print_panel.panel import PrintPanel
from ..print_panel.printer import Printer
from .adding import Adding
from .cards import Cards
from .context import Context
from .doubts import doubts
from .look import workshop_style
from .saving import OPENING, Saving
from .settings import Settings
from .store.project import Project
from .things.step import Things
from .to_draw_on import ToDrawOn

__all__ = ["WorkshopScreen", "workshop_style"]
_IN_THE_BAND = 4


class WorkshopScreen:
    """Editions are kept in `folder`. `spec` is one to begin with, unless there is unsaved work.

    `on_saved` is given the first game's spec once the user has saved or opened an edition.
    """

    def __init__(
        self, desk: Desk, folder: Path, printer: Printer, on_saved: Callable[[Path], None], spec: Path | None = None
    ) -> None:
        name = desk.messages.text("workshop.usual_name")
        project = Project(folder.absolute(), desk.messages.code, name, lambda done, total: desk.on_step(done, total))
        self._context = context = Context(desk, project, printer)
        self._saving, self._adding = Saving(context, on_saved), Adding(context)
        self._cards, self._settings = Cards(context), Settings(context)
        self._things = Things(context)
        self._printing = PrintPanel(desk, printer, lambda: project.specs, "game")
        self._to_draw_on = ToDrawOn(desk, printer, lambda: project.specs)
        context.spot = OPENING
        with context.remarks.telling():
            self._saving.begin(spec)

    def catch_up(self) -> None:
        project = self._context.project
        with suppress(InputError, OSError):  # another window is at work, and the next look will do
            if project.unsaved.has_news:
                with project.held(patience=0):
                    self._withdraw_question()
        self._adding.catch_up()

    def act(self, verb: str, value: str) -> None:
        context = self._context
        if self._printing.act(verb, value) or self._to_draw_on.act(verb, value) or self._things.unfolds(verb):
            return
        name = context.project.name
        context.steps += 1
        with context.remarks.telling(), context.project.held() as has_news:
            if has_news:
                self._withdraw_question()
            question, context.question = context.question, None
            if verb == "yes" and question:
                question.step()
            elif name != context.project.name and verb != "add":  # it was meant for another edition
                context.spot = OPENING
                context.remarks.say(context.text("elsewhere"), is_trouble=True)
            elif not self._things.act(verb, value):
                for part in (self._saving, self._adding, self._cards, self._settings):
                    part.act(verb, value)

    def _withdraw_question(self) -> None:
        """A yes would count for things that were not there when it was asked."""
        context = self._context
        if context.question:
            context.question = None
            context.remarks.say(context.text("elsewhere"), is_trouble=True)

    def scene(self) -> Scene:
        return Scene(tag("div.workshop", self._header(), tag("main", *self._steps())), "")

    def _steps(self) -> Iterator[Html]:
        context = self._context
        yield self._saving.editions()
        if not context.project.trouble:
            pictures = [self._adding.html(), self._to_draw_on.html(), self._cards.html()]
            yield context.section("pictures", "icon-robber", pictures)
            yield context.section("game", "icon-castle", self._settings.html())
            yield self._things.html()
            yield context.section("keep", "bag", self._saving.html())
            yield context.section("print", "icon-printer", [doubts(context), self._printing.html()])

    def _header(self) -> Html:
        context, picture = self._context, self._context.desk.picture
        stars = sorted(context.members.values(), key=lambda member: not member.picture)[:_IN_THE_BAND]
        band = [context.card(member) for member in stars]
        band.insert(len(band) // 2, picture(Artwork("robin"), "robin"))
        return tag(
            "header",
            picture(Artwork("cover"), "cover"),
            tag("div.titles", tag("h1", context.text("heading")), tag("p", context.text("about"))),
            tag("div.band", *band, attributes={"aria-hidden": "true"}),
        )
