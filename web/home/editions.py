"""The edition that a class has chosen for everything, with all its games."""

from pathlib import Path

from ...generator.workshop.saved_editions import SavedEdition, edition_with, saved_editions
from ...pages.desk.desk import OnStep
from ...pages.desk.remembered import FILE_NAME, Remembered
from ...templates.edition.spec import Spec, load_spec
from ...templates.files.faults import Fault, InputError
from ...tutor.progress.classes.folders import ClassFolder
from ...tutor.progress.folders import notebooks_dir


class Editions:
    """Ours stands in for one that is gone or faulty. It is known by its first file's name, which outlasts a move."""

    def __init__(self, school_class: ClassFolder) -> None:
        self.folder, self._remembered = notebooks_dir(school_class.data_dir), Remembered(school_class.path / FILE_NAME)
        self.games: list[Spec] = [load_spec()]
        self.faults: tuple[Fault, ...] = ()
        self.chosen = ""
        self.version = ""  # changes when the chosen edition's files do

    @property
    def saved(self) -> list[SavedEdition]:
        return saved_editions(self.folder)

    @property
    def first_file(self) -> Path | None:
        file = self.folder / Path(self._remembered.get("edition")).name
        return file if file.is_file() else None

    @property
    def game(self) -> Spec:
        numbers = [str(number) for number in range(1, len(self.games) + 1)]
        return self.games[int(self._remembered.among("game", numbers)) - 1]

    def choose(self, first_file: str) -> None:
        if first_file != self._remembered.get("edition"):
            self._remembered.keep("edition", first_file)
            self.choose_game("1")

    def choose_game(self, number: str) -> None:
        self._remembered.keep("game", number)

    def catch_up(self, on_step: OnStep) -> None:
        first = self.first_file
        files = edition_with(first).files if first else []
        self.chosen = files[0].name if files else ""
        version = " ".join(f"{file.name}:{file.stat().st_mtime_ns}" for file in files)
        if version == self.version and not self.faults:  # a fault may lie in a picture or a lesson
            return
        games, self.faults = [], ()
        try:
            for done, file in enumerate(files):
                on_step(done, len(files))
                games.append(load_spec(file))
        except InputError as error:
            games, self.faults = [], error.faults
        self.games, self.version = games or [load_spec()], version
