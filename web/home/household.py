"""What all pages of one home page share: the language, the edition, the printer and the running programs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...generator.print_panel.printer import Printer
from ...pages.desk.desk import OnStep
from ...pages.desk.remembered import FILE_NAME, Remembered
from ...templates.edition.language_choice import load_messages, nearest_messages
from ...templates.edition.spec import Spec
from ...templates.files.faults import InputError
from ...templates.wording.languages import built_in_codes
from ...tutor.progress.folders import default_data_dir, notebooks_dir
from .editions import Editions
from .programs import Programs, Setting


class Household:
    """`lang` holds until another is chosen, and is not remembered. Raises `InputError` if it is unknown."""

    def __init__(self, data_dir: Path | None, lang: str | None) -> None:
        self.data_dir = data_dir or default_data_dir()
        self.token = ""
        self.is_ending = self.gives_up = False  # the second: on stars that could not be saved
        self._remembered = Remembered(self.data_dir / FILE_NAME)
        self.printer = Printer(self.data_dir / FILE_NAME)
        self.editions = Editions(notebooks_dir(self.data_dir), self._remembered)
        self.programs = Programs(data_dir)
        self._lang = lang or self._remembered.get("language") or None
        self.messages = nearest_messages(self._lang)
        if self._lang and self._lang not in built_in_codes():  # only then is it worth waiting for the edition
            self.catch_up()
            load_messages(lang, self.spec)

    @property
    def spec(self) -> Spec:
        """The game that is played on screen."""
        return self.editions.game

    @property
    def class_dir(self) -> Path:
        """Where the chosen class has its progress."""
        return self.data_dir

    @property
    def setting(self) -> Setting:
        return Setting(self.messages.code, str(self.spec.file or ""), self.editions.version)

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*built_in_codes(), *(language.code for language in self.spec.languages)]))

    @property
    def has_ended(self) -> bool:
        return self.is_ending and not self.programs.running

    def link(self, room: str) -> str:
        return f"/{room}?token={self.token}"

    def choose_language(self, code: str) -> None:
        if code in self.languages:
            self._lang = code
            self._remembered.keep("language", code)

    def catch_up(self, on_step: OnStep = lambda done, total: None) -> None:
        """Every page reloads when `messages` is another object, so the edition's title is kept out of it."""
        self.editions.catch_up(on_step)
        messages = nearest_messages(self._lang)
        with suppress(InputError):  # the language was that of another edition
            messages = replace(load_messages(self._lang, self.spec), names={})
        if messages != self.messages:
            self.messages = messages
