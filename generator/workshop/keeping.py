"""Saving the workshop's edition, and opening one again."""

from pathlib import Path

import ipywidgets

from ...templates.files.faults import InputError
from .desk import Desk, Status
from .parts import Step, button, choice, heading, labelled, row, text_field
from .saved_editions import saved_editions


class Keeping:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._project = desk, desk.project
        self._saving, self._opening = Status(desk, room="3em"), Status(desk)
        self._told_of: object = None  # what the last "Saved" was about
        self._name, self._saved = text_field("14em"), choice([])
        desk.on_change(self._name, lambda name: self._project.rename(name.strip() or self._project.name), self._saving)
        desk.views.append(self._show)
        save = button(desk.text("save"), "save", lambda: self._saving.do(lambda: self._save_or_ask([])), is_main=True)
        self._open_button = button(desk.text("open"), "folder-open", lambda: self._leave_for(self._open))
        new = button(desk.text("new"), "file", lambda: self._leave_for(self._project.start_anew))
        shelf = labelled(desk.text("saved_editions"), self._saved, self._open_button, new)
        self.opening = ipywidgets.VBox([shelf, self._opening.widget])
        naming = row(labelled(desk.text("file_name"), self._name, save))
        self.saving = ipywidgets.VBox([heading(desk.text("keep")), naming, self._saving.widget])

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
            self._opening.say(self._desk.text("resumed"))
        elif spec:
            self._opening.do(lambda: self._project.open(spec))

    def _show(self) -> None:
        self._name.value = self._project.name
        if self._told_of not in (None, self._project.specs):
            self._saving.say(self._desk.text("changed"))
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
            options.append((self._desk.text("single_game", name=name) if needs_telling_apart else name, files[0]))
        return tuple(options)

    def _save_or_ask(self, may_replace: list[Path]) -> None:
        if (there := self._project.in_the_way()) and there != may_replace:
            question = self._desk.text("exists", name=self._desk.messages.listed(file.name for file in there))
            self._saving.ask(question, self._desk.text("replace"), lambda: self._save_or_ask(there))
        else:
            self._save()

    def _save(self) -> None:
        files = self._project.save()
        names = self._desk.messages.listed(file.name for file in files)
        command = f'rh-tutor --app --lang {self._desk.messages.code} --spec "{files[0]}"'
        self._saving.say(self._desk.text("saved", name=names, command=command))
        self._told_of = self._project.specs

    def _leave_for(self, step: Step) -> None:
        if self._project.is_saved:
            self._opening.do(step)
        else:
            self._opening.ask(self._desk.text("unsaved"), self._desk.text("discard"), step)

    def _open(self) -> None:
        self._opening.on_step(0, 1)
        self._project.open(self._saved.value)
        self._opening.say()
