"""What a page of the home page works with: its class and that one's edition, and all that the pages share."""

from contextlib import suppress
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlencode

from ...generator.print_panel.printer import Printer
from ...pages.desk.desk import OnStep
from ...pages.desk.remembered import FILE_NAME, Remembered
from ...templates.edition.language_choice import load_messages, nearest_messages
from ...templates.edition.spec import Spec
from ...templates.files.faults import InputError
from ...templates.wording.languages import built_in_codes
from ...templates.wording.messages import Messages
from ...tutor.progress.classes.folders import ClassFolder, classes_in
from ...tutor.progress.folders import default_data_dir
from .editions import Editions
from .programs import Program, Programs, Setting


@dataclass
class Run:
    """What holds for all pages until the program ends."""

    lang: str | None
    messages: Messages
    token: str = ""
    is_ending: bool = False
    gives_up: bool = False  # on stars that could not be saved


class Household:
    """`lang` holds until another is chosen, and is not remembered. Raises `InputError` if it is unknown.

    It follows the class that was chosen last. Each page gets its own from `for_page`, which no other tab can turn.
    """

    def __init__(self, data_dir: Path | None, lang: str | None, chosen: ClassFolder | None = None) -> None:
        self.data_dir = data_dir or default_data_dir()
        self._remembered = Remembered(self.data_dir / FILE_NAME)
        self.printer = Printer(self.data_dir / FILE_NAME)
        self.programs = Programs(data_dir)
        self._own_class: ClassFolder | None = None
        self._editions: dict[ClassFolder, Editions] = {}
        if chosen:
            self.choose_class(chosen)
        wanted = lang or self._remembered.get("language") or None
        self.run = Run(wanted, nearest_messages(wanted))
        if wanted and wanted not in built_in_codes():  # only then is it worth waiting for the edition
            self.catch_up()
            load_messages(lang, self.spec)

    def for_page(self, class_id: str = "") -> "Household":
        """For this class, or the one that is chosen just now. An id from an address may be that of no class."""
        own = copy(self)
        own._own_class = ClassFolder(self.data_dir, class_id) if class_id else self.chosen_class
        return own

    @property
    def classes(self) -> list[ClassFolder]:
        """Never none. The first also counts while it waits for its first child."""
        found, first, tutor = classes_in(self.data_dir), ClassFolder(self.data_dir), self.programs.school_class
        is_awaited = tutor is not None and tutor.school_class == first
        return [first, *found] if first not in found and (is_awaited or not found) else found

    @property
    def chosen_class(self) -> ClassFolder:
        return ClassFolder(self.data_dir, self._remembered.among("class", [each.id for each in self.classes]))

    @property
    def school_class(self) -> ClassFolder:
        return self._own_class or self.chosen_class

    @property
    def has_lost_its_class(self) -> bool:
        return self.school_class not in self.classes

    @property
    def class_dir(self) -> Path:
        """Where the class has its progress."""
        return self.school_class.path

    @property
    def class_name(self) -> str:
        """Empty for whoever has never made a class."""
        return self.school_class.title(self.messages)

    def choose_class(self, school_class: ClassFolder) -> None:
        """For this page, and for those that are opened without a class."""
        self._remembered.keep("class", school_class.id)
        self._own_class = self._own_class and school_class

    @property
    def editions(self) -> Editions:
        school_class = self.school_class
        if school_class not in self._editions:
            self._editions[school_class] = Editions(school_class)
        return self._editions[school_class]

    def forget_editions(self) -> None:
        self._editions.pop(self.school_class, None)

    @property
    def spec(self) -> Spec:
        """The game that is played on screen."""
        return self.editions.game

    @property
    def messages(self) -> Messages:
        return self.run.messages

    @property
    def wording(self) -> Messages:
        """With the edition's own names. It may lack a language that another class's edition has brought."""
        code = self.messages.code
        return load_messages(code if code in self.languages else nearest_messages(code).code, self.spec)

    @property
    def setting(self) -> Setting:
        return Setting(self.wording.code, str(self.spec.file or ""), self.editions.version, self.school_class.id)

    @property
    def lesson(self) -> Program | None:
        """The classroom, if it is running for this class."""
        running = self.programs.school_class
        return running if running and running.school_class == self.school_class else None

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*built_in_codes(), *(language.code for language in self.spec.languages)]))

    @property
    def has_ended(self) -> bool:
        return self.run.is_ending and not self.programs.running

    def link(self, room: str) -> str:
        """It names the class, so that it leads to the one that its page shows."""
        return f"/{room}?{urlencode({'token': self.run.token, 'for': self.school_class.id})}"

    def choose_language(self, code: str) -> None:
        if code in self.languages:
            self.run.lang = code
            self._remembered.keep_all({"language": code, "class": self.school_class.id})

    def catch_up(self, on_step: OnStep = lambda done, total: None) -> None:
        """Every page reloads when `messages` is another object, so they are those of one class, without its title."""
        chosen = self.for_page()
        for editions in {self.editions, chosen.editions}:
            editions.catch_up(on_step)
        messages = nearest_messages(self.run.lang)
        with suppress(InputError):  # the language was that of another edition
            messages = replace(load_messages(self.run.lang, chosen.spec), names={})
        if messages != self.run.messages:
            self.run.messages = messages
