"""What screens work with: the materials that a whole class shares, and who is learning at this page."""

from collections.abc import Mapping
from functools import cached_property

from ...engine.scenarios.scenario import LEARNER
from ...pages.gallery import Gallery
from ...templates.course.lessons import PRACTICE, Syllabus, read_syllabus
from ...templates.edition.language_choice import language_codes, language_name, load_messages
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.wording.messages import Messages
from ..progress.store import Help, Learner, Progress

GUEST = Learner()
LANGUAGE = "language"  # the name of a learner's choice, and the verb that makes it


class Edition:
    """What all languages share. Once this is made, none of the user's files is read again."""

    def __init__(self, syllabus: Syllabus) -> None:
        self.spec, self.syllabus = syllabus.spec, syllabus
        self.gallery = Gallery()
        self._materials: dict[str, Materials] = {}

    @cached_property
    def languages(self) -> Mapping[str, str]:
        """Their own names, by code."""
        return {code: language_name(code, self.spec) for code in language_codes(self.spec)}

    def messages(self, code: str) -> Messages:
        return load_messages(code, self.spec)

    def materials(self, code: str) -> "Materials":
        """Made when somebody first asks for that language."""
        if code not in self._materials:
            self._materials[code] = Materials(self, self.messages(code))
        return self._materials[code]


class Materials:
    """One edition in one language."""

    def __init__(self, edition: Spec | Edition, messages: Messages) -> None:
        self.edition = edition if isinstance(edition, Edition) else Edition(read_syllabus(edition))
        spec = self.edition.spec
        self.messages = messages
        self.faces = Faces(spec, messages)
        self.narrator = Narrator(spec, messages, LEARNER)
        self.course = self.edition.syllabus.course(messages)
        self.titles = {**self.course.titles, PRACTICE: messages.text("tutor.practice")}  # by lesson id
        self.gallery = self.edition.gallery.for_another_language()
        self.notices = (*spec.notices, *messages.notices, *self.course.notices)


class Session:
    """One page of the app, or all the widgets of one `Tutor`. `usual` is in the language of the class or the site."""

    def __init__(
        self, usual: Materials, saved: Progress, learner: Learner = GUEST, offers_languages: bool = False
    ) -> None:
        self.usual = usual
        self.languages = usual.edition.languages if offers_languages else {}
        self.speak("")
        self.saved = saved
        self.guest = Progress(None)
        self.learner = learner

    def speak(self, code: str) -> None:
        """One of `languages`, or "" for the usual one."""
        is_another = code not in ("", self.usual.messages.code)
        materials = self.usual.edition.materials(code) if is_another else self.usual
        self.messages = materials.messages
        self.text = materials.messages.text
        self.faces = materials.faces
        self.narrator = materials.narrator
        self.course = materials.course
        self.gallery = materials.gallery

    def language_of(self, learner: Learner) -> str:
        """The code of the one that they have chosen, if it is on offer."""
        code = self.progress_of(learner).choice(learner, LANGUAGE)
        return code if code in self.languages else ""

    def choose_language(self, learner: Learner, code: str) -> None:
        self.progress_of(learner).choose(learner, LANGUAGE, code)

    def progress_of(self, learner: Learner) -> Progress:
        """For any of the children at this page."""
        return self.guest if learner == GUEST else self.saved

    @property
    def learner(self) -> Learner:
        """Under the name that they have now."""
        return self._learner if self.is_deleted else self.saved.find(self._learner.id) or self._learner

    @learner.setter
    def learner(self, learner: Learner) -> None:
        self._learner, self._enrolment = learner, self.saved.enrolment(learner)

    @property
    def progress(self) -> Progress:
        return self.guest if self.learner == GUEST or self.is_deleted else self.saved

    @property
    def stars(self) -> dict[str, int]:
        return self.progress.stars(self.learner)

    @property
    def is_deleted(self) -> bool:
        return self.saved.is_deleted(self._learner) or self.saved.enrolment(self._learner) != self._enrolment

    @property
    def notice(self) -> str:
        """Why nothing is saved just now."""
        about = "deleted" if self.is_deleted else self.saved.trouble
        return self.text(f"tutor.notice.{about}") if about else ""

    def sign_in(self, learner: Learner, was_the_guest: bool = False) -> None:
        """Anybody has seen the answers that were given away at this page while nobody was signed in."""
        if learner != GUEST:
            if was_the_guest:
                self.saved.add(learner, self.guest.rows())
            for task in self.guest.given_away_today(GUEST):
                self.saved.record_help(learner, task, Help(given_away=True))
            self.guest.clear_lessons(GUEST)
        self.learner = learner


class TeachersSession(Session):
    @property
    def notice(self) -> str:
        """In a grown-up's words."""
        trouble = self.saved.trouble
        return self.text("teacher.unsaved", cause=self.text(f"tutor_cli.unsaved.{trouble}")) if trouble else ""
