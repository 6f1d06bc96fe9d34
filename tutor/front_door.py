"""`Tutor`, whose methods each return a widget."""

import sys
from collections.abc import Sequence
from functools import partial
from os import PathLike

from ..engine.checks import whole_number
from ..engine.simulate import Robot
from ..pages.carriers.relay import Relay
from ..pages.carriers.widget import Stage
from ..pages.conversation import Conversation
from ..pages.scene import Screen
from ..templates.edition.language_choice import load_messages
from ..templates.edition.spec import Spec, load_spec
from ..templates.files.reading import typed_path
from ..templates.terminal.console import say
from .notebook.saver import Saver
from .notebook.still import draw_games
from .progress.error_log import log_error
from .progress.folders import default_data_dir
from .progress.store import Learner, Progress
from .robots.in_cells import tell_mishaps
from .robots.widget import robots_stage
from .screens.app import App
from .screens.lessons.practice import PracticeScreen
from .screens.lessons.screen import LessonScreen
from .screens.play.screen import PlayScreen
from .screens.robin_alone import RobinAlone
from .screens.session import Materials, Session
from .screens.sign_in import SignIn
from .styles import app_styles

_STYLE = app_styles()


class Tutor:
    """The lessons of one edition in one language.

    Progress is saved in `data_dir` under the name `learner`, or for whoever signs in. Otherwise nothing is saved.
    """

    def __init__(
        self,
        lang: str | None = None,
        spec: Spec | str | PathLike[str] | None = None,
        learner: str | None = None,
        data_dir: str | PathLike[str] | None = None,
    ) -> None:
        edition = spec if isinstance(spec, Spec) else load_spec(spec)
        messages = load_messages(lang, edition)
        folder = default_data_dir() if data_dir is None else typed_path(data_dir)
        materials = Materials(edition, messages)
        self._session = Session(materials, Progress(folder), Learner(nickname=(learner or "").strip()))
        self._saver, self._relay = Saver(self._session.saved), Relay()
        self._log = partial(log_error, folder)
        for notice in materials.notices:
            say(notice.describe(messages), sys.stderr)
        draw_games(self._session.faces)
        tell_mishaps(self._session.faces)

    def lesson(self, lesson_id: str) -> Stage:
        """One lesson. If it does not hold in this edition, Robin says so, and the rest of the notebook still runs."""
        session = self._session
        if title := session.course.left_out.get(lesson_id):
            return self._stage(RobinAlone(session, session.text("lesson.left_out", count=1, ids=title)))
        return self._stage(LessonScreen(session, session.course.lesson(lesson_id)))

    def practice(self, seed: int | None = None) -> Stage:
        """Endless puzzles. The same seed and the same mistakes give the same ones."""
        return self._stage(PracticeScreen(self._session, seed))

    def play(self, seed: int | None = None, bots: Sequence[Robot] | None = None) -> Stage:
        """Whole games between children and bots, from the learner's saved game on. A seed fixes how they are dealt.

        `bots` are any objects with `choose(view)`. A game against them is not saved, and leaves the saved one alone.
        """
        seed = None if seed is None else whole_number("seed", seed)
        if bots is None:
            return self._stage(PlayScreen(self._session, seed))
        return robots_stage(self._session, bots, True, seed, self._relay, self._log)

    def sign_in(self) -> Stage:
        """Lets a child pick their pictures. From then on all this tutor's widgets save for that child."""
        return self._stage(SignIn(self._session))

    def app(self) -> Stage:
        """Signing in, the chapter map, all lessons, practice and whole games in one widget."""
        return self._stage(App(self._session))

    def _stage(self, screen: Screen) -> Stage:
        return Stage(Conversation(self._session, screen, self._log), _STYLE, self._relay, self._saver.save)
