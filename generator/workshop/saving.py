"""Saving the workshop's edition, and opening or deleting one that was saved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...pages.desk.fields import text_field
from ...pages.desk.remarks import Remarks
from ...pages.glyphs import glyph
from ...pages.markup import Html, button, tag
from ...templates.files.disk_faults import disk_fault
from ...templates.files.faults import Fault, InputError
from ...templates.wording.messages import Notice
from .context import Context
from .look import tool
from .saved_editions import SavedEdition, edition_with, saved_editions

OPENING, _SAVING = "opening", "saving"


class Saving:
    def __init__(self, context: Context, on_saved: Callable[[Path], None]) -> None:
        self._context, self._project, self._on_saved = context, context.project, on_saved

    def begin(self, spec: Path | None) -> None:
        context, project = self._context, self._project
        if spec:
            project.borrow_languages(spec)
        with project.unsaved.lock:
            troubles = project.tidy_folder()
        with project.held():
            if project.is_saved and spec and not self._open(spec):
                return
        if troubles:
            context.remarks.warn(troubles)
        elif not (project.is_saved or project.trouble):
            context.remarks.say(context.text("resumed"))

    def act(self, verb: str, value: str) -> None:
        context, project = self._context, self._project
        if verb in ("file-name", "save"):
            context.spot = _SAVING
            if verb == "save":
                self._save_or_ask([])
            elif value.strip():
                project.rename(value)
        elif verb in ("anew", "retry", "without", "open", "delete"):
            context.spot = OPENING
            edition = next((each for each in saved_editions(project.folder) if each.files[0].name == value), None)
            if verb == "anew":
                self._leave_for(project.start_anew)
            elif verb in ("retry", "without") and project.trouble:
                project.recall(without_lost_pictures=verb == "without")
            elif verb == "open" and edition:
                self._leave_for(lambda: self._choose(edition.files[0]))
            elif verb == "delete" and edition:
                question = context.text("sure_delete", name=edition.name)
                context.ask(question, context.text("delete"), lambda: project.delete(edition))

    def _save_or_ask(self, may_replace: list[Path]) -> None:
        context = self._context
        if (there := self._project.in_the_way()) and there != may_replace:
            question = context.text("exists", name=self._project.name)
            context.ask(question, context.text("replace"), lambda: self._save_or_ask(there))
        else:
            self._on_saved(self._project.save()[0])
            context.remarks.say(context.text("was_saved", name=self._project.name))

    def _leave_for(self, step: Callable[[], None]) -> None:
        if self._project.is_saved:
            step()
        else:
            self._context.ask(self._context.text("unsaved"), self._context.text("discard"), step)

    def _choose(self, file: Path) -> None:
        if self._open(file):
            self._on_saved(file)

    def _open(self, file: Path) -> bool:
        """If it cannot, it says why. One lost picture must not lock a class's others away."""
        context, project = self._context, self._project
        try:
            project.open(file)
        except InputError as error:
            heading = Notice("workshop.edition_not_opened", {"name": edition_with(file).name})
            context.remarks.warn([heading, *map(_with_its_file, error.faults)])
            if all(fault.key.endswith(".picture") or fault.message.startswith("picture.") for fault in error.faults):
                step = partial(project.open, file, without_lost_pictures=True)
                context.ask(context.text("open_without"), context.text("open"), step)
            return False
        return True

    def editions(self) -> Html:
        context, text = self._context, self._context.text
        editions = saved_editions(self._project.folder)
        names = [edition.name for edition in editions]
        shelf = [self._on_the_shelf(edition, names.count(edition.name) > 1) for edition in editions]
        anew = tool("anew", "new", text("new"), focus=context.spot == OPENING and not context.question)
        has_work = not self._project.is_saved or self._project.name != self._project.usual_name
        title = tag("h3", text("saved_editions")) if editions else ""
        shown = tag("div", title, tag("div.row", *shelf, anew)) if editions or has_work else ""
        return tag("div.editions", tag("div", shown), context.told_at(OPENING), self._trouble())

    def _on_the_shelf(self, edition: SavedEdition, shares_its_name: bool) -> Html:
        """A single game may share its name with a class's several."""
        text, file = self._context.text, edition.files[0]
        name = text("single_game", name=edition.name) if shares_its_name and file.stem == edition.name else edition.name
        opening, deleting = (text("for_card", action=text(verb), name=name) for verb in ("open", "delete"))
        is_open = self._project.is_open(edition)
        return tag(
            "div.edition",
            button("button.small", f"open:{file.name}", glyph("folder"), name, label=opening, pressed=is_open),
            button("button.small", f"delete:{file.name}", glyph("bin"), label=deleting),
        )

    def _trouble(self) -> Html:
        project, text = self._project, self._context.text
        remarks, ways = Remarks(self._context.messages), []
        if project.trouble:
            remarks.warn([Notice("workshop.not_opened"), *map(_with_its_file, project.trouble.faults)])
            ways = [tool("retry", "again", text("retry")), tool("without", "next", text("without"))]
        elif project.unkept:
            remarks.warn([disk_fault(project.unkept), Notice("workshop.not_lost")])
        return tag("div.blocked" if ways else "div.unkept", remarks.html(), tag("div.row", *ways) if ways else "")

    def html(self) -> list[Html]:
        context, text = self._context, self._context.text
        name = text_field("file-name", self._project.name, text("file_name"))
        save = button(
            "button.done", "save", glyph("save"), text("save"), focus=context.spot == _SAVING and not context.question
        )
        state = text("keep_how") if self._project.is_saved else text("changed")
        return [tag("p", state), tag("div.row", name, save), context.told_at(_SAVING)]


def _with_its_file(fault: Fault) -> Fault:
    """The name of a file that is missing. For another fault, where somebody has made it in the spec."""
    place = ": ".join(filter(None, (Path(fault.file).name, fault.key)))
    return replace(fault, file=str(fault.values.get("path", place)), key="")
