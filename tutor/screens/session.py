"""What screens work with: the materials that a whole class shares, and who is learning at this page."""

from ...engine.scenarios.scenario import LEARNER
from ...pages.gallery import Gallery
from ...templates.course.lessons import load_course
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.wording.messages import Messages
from ..progress.store import Help, Learner, Progress

GUEST = Learner()


class Materials:
    """One edition in one language. Once this is made, none of the user's files is read again."""

    def __init__(self, spec: Spec, messages: Messages) -> None:
        self.messages = messages
        self.faces = Faces(spec, messages)
        self.narrator = Narrator(spec, messages, LEARNER)
        self.course = load_course(spec, messages)
        self.gallery = Gallery()
        self.notices = (*spec.notices, *messages.notices, *self.course.notices)


class Session:
    """One page of the app, or all the widgets of one `Tutor`."""

    def __init__(self, materials: Materials, saved: Progress, learner: Learner = GUEST) -> None:
        self.messages = materials.messages
        self.text = materials.messages.text
        self.faces = materials.faces
        self.narrator = materials.narrator
        self.course = materials.course
        self.gallery = materials.gallery
        self.saved = saved
        self.guest = Progress(None)
        self.learner = learner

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
