"""The whole tutor in one widget: signing in, the map, the lessons, practice and whole games."""

from dataclasses import replace

from ...templates.course.lessons import PRACTICE
from ..drawing.glyphs import glyph
from ..drawing.markup import button
from ..drawing.scene import Scene, Screen
from .chapter_map import PLAY, ChapterMap
from .lesson import LessonScreen
from .play.saved_games import guest_games, restore_guest_games
from .play.screen import PlayScreen
from .practice import PracticeScreen
from .session import GUEST, Session
from .sign_in import SignIn

_MAP = ""


class App:
    """A screen that holds another. Its bookmark lets a reload, and so a new kernel, come back to the same place."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.map = ChapterMap(session)
        self.place = _MAP
        self.screen: Screen = SignIn(session, self._open) if session.learner == GUEST else self.map

    def act(self, verb: str, value: str) -> None:
        screen = self.screen
        if verb in ("open", "continue") and not isinstance(screen, SignIn):
            self._open(value)
        elif verb == "sign-in":
            self.screen = SignIn(self.session, self._open)
        elif verb == "resume":
            self._resume(value)
        elif verb == "next" and isinstance(screen, LessonScreen) and screen.run.solved:
            self._go_on(screen)
        else:
            screen.act(verb, value)

    def scene(self) -> Scene:
        path = "core" if self.map.core_only else "all"
        bookmark = ""
        if not isinstance(self.screen, SignIn):
            bookmark = "\n".join((path, self.place, guest_games(self.session), self.session.learner.id))
        return replace(self.screen.scene(), bookmark=bookmark)

    def _open(self, place: str = _MAP) -> None:
        session = self.session
        home = button("round", f"open:{_MAP}", glyph("map"), label=session.text("tutor.to_map"))
        self.place = place
        if any(lesson.id == place for lesson in session.course.lessons):
            self.screen = LessonScreen(session, session.course.lesson(place), leads_on=True, home=home)
        elif place == PRACTICE:
            self.screen = PracticeScreen(session, home=home)
        elif place == PLAY:
            self.screen = PlayScreen(session, home=home)
        else:
            self.place, self.screen = _MAP, self.map

    def _go_on(self, solved: LessonScreen) -> None:
        """To the next lesson of the chapter, or back to the map, where Robin introduces the next chapter."""
        following = self.map.after(solved.lesson)
        chapter = next(chapter for chapter in self.session.course.chapters if solved.lesson in chapter.lessons)
        self._open(following.id if following and following in chapter.lessons else _MAP)

    def _resume(self, bookmark: str) -> None:
        if not isinstance(self.screen, SignIn) or bookmark.count("\n") < 3:
            return
        path, place, games, learner_id = bookmark.split("\n", 3)
        for learner in (GUEST, *self.session.saved.learners()):
            if learner.id == learner_id:
                self.session.learner, self.map.core_only = learner, path == "core"
                is_lost = learner == GUEST and games and not restore_guest_games(self.session, games)
                self._open(place)
                if is_lost and isinstance(self.screen, PlayScreen):
                    self.screen.show_setup(self.session.text("play.unreadable"))
