"""Saving the workshop's edition, and opening one again."""

from pathlib import Path

import ipywidgets

from ...templates.files.faults import InputError
from .context import Context, Status
from .controls import Step, button, choice, heading, labelled, row, text_field
from .saved_editions import saved_editions


class Saving:
    def __init__(self, context: Context) -> None:
        self._context, self._project = context, context.project
        self._saving, self._opening = Status(context, room="3em"), Status(context)
        self._told_of: object = None  # what the last "Saved" was about
        self._name, self._saved = text_field("14em"), choice([])
        context.on_change(
            self._name, lambda name: self._project.rename(name.strip() or self._project.name), self._saving
        )
        context.views.append(self._show)
        save = button(
            context.text("save"), "save", lambda: self._saving.do(lambda: self._save_or_ask([])), is_main=True
        )
        self._open_button = button(context.text("open"), "folder-open", lambda: self._leave_for(self._open))
        new = button(context.text("new"), "file", lambda: self._leave_for(self._project.start_anew))
        editions = labelled(context.text("saved_editions"), self._saved, self._open_button, new)
        self.open_section = ipywidgets.VBox([editions, self._opening.widget])
        naming = row(labelled(context.text("file_name"), self._name, save))
        self.save_section = ipywidgets.VBox([heading(context.text("keep")), naming, self._saving.widget])

    def begin(self, spec: Path | None) -> None:
        troubles = self._project.tidy_folder()
        self._resume_or_open(spec)
        if troubles:
            self._opening.warn(troubles)

    def _resume_or_open(self, spec: Path | None) -> None:
        try:
            self._project.catch_up()
        except InputError as error:  # such as a picture on a stick that is no longer there
            self._opening.warn(error.faults)
            return
        if not self._project.is_saved:
            self._opening.say(self._context.text("resumed"))
        elif spec:
            self._opening.do(lambda: self._project.open(spec))

    def _show(self) -> None:
        self._name.value = self._project.name
        if self._told_of not in (None, self._project.specs):
            self._saving.say(self._context.text("changed"))
            self._told_of = None
        editions = self._editions()
        if editions != tuple(self._saved.options):
            self._saved.options = editions
            self._saved.value = dict(editions).get(self._project.name, editions[0][1] if editions else None)
        self._saved.disabled = self._open_button.disabled = not editions

    def _editions(self) -> tuple[tuple[str, Path], ...]:
        """Each one's label and first game. A single game may share its name with a class's several."""
        editions = saved_editions(self._project.folder)
        names = [edition.name for edition in editions]
        options = []
        for name, files in editions:
            needs_telling_apart = names.count(name) > 1 and files[0].stem == name
            options.append((self._context.text("single_game", name=name) if needs_telling_apart else name, files[0]))
        return tuple(options)

    def _save_or_ask(self, may_replace: list[Path]) -> None:
        if (there := self._project.in_the_way()) and there != may_replace:
            question = self._context.text("exists", name=self._context.messages.listed(file.name for file in there))
            self._saving.ask(question, self._context.text("replace"), lambda: self._save_or_ask(there))
        else:
            self._save()

    def _save(self) -> None:
        files = self._project.save()
        names = self._context.messages.listed(file.name for file in files)
        command = f'rh-tutor --app --lang {self._context.messages.code} --spec "{files[0]}"'
        self._saving.say(self._context.text("saved", name=names, command=command))
        self._told_of = self._project.specs

    def _leave_for(self, step: Step) -> None:
        if self._project.is_saved:
            self._opening.do(step)
        else:
            self._opening.ask(self._context.text("unsaved"), self._context.text("discard"), step)

    def _open(self) -> None:
        self._opening.on_step(0, 1)
        self._project.open(self._saved.value)
        self._opening.say()
