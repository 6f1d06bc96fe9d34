"""The whole tutor in one place: signing in, the map, the lessons, practice and whole games."""

from collections.abc import Callable

from ...templates.course.lessons import PRACTICE
from ..drawing.glyphs import glyph
from ..drawing.markup import button
from ..drawing.scene import Bookmark, Resumable, Scene
from .lessons.map import PLAY, ChapterMap
from .lessons.practice import PracticeScreen
from .lessons.screen import LessonScreen
from .play.screen import PlayScreen
from .session import GUEST, Session
from .sign_in import SignIn

_MAP, _DOOR = "", "@sign-in"


class App:
    """A screen that holds another. `door_tool` and `map_tool` are its holder's buttons for the sign-in and the map."""

    def __init__(self, session: Session, door_tool: str = "", map_tool: str = "") -> None:
        self.session = session
        self.door_tool = door_tool
        self.map = ChapterMap(session, map_tool)
        self.place = _DOOR if session.learner == GUEST else _MAP
        self.screen: Resumable = SignIn(session, self._open, bar_tool=door_tool) if self.is_at_door else self.map

    @property
    def is_at_door(self) -> bool:
        return self.place == _DOOR

    def sign_out(self, reason: str = "") -> None:
        self.session.learner = GUEST
        self.place, self.screen = _DOOR, SignIn(self.session, self._open, bar_tool=self.door_tool, reason=reason)

    def sign_out_if_deleted(self) -> bool:
        if is_deleted := self.session.is_deleted:
            self.sign_out(self.session.text("tutor.deleted"))
        return is_deleted

    def act(self, verb: str, value: str) -> None:
        if self.sign_out_if_deleted():
            return
        screen = self.screen
        if verb in ("open", "continue") and not self.is_at_door:
            self._open(value)
        elif verb == "sign-in" and not self.is_at_door:
            self.place, self.screen = _DOOR, SignIn(self.session, self._open, can_return=True, bar_tool=self.door_tool)
        elif verb == "next" and isinstance(screen, LessonScreen) and screen.run.solved:
            self._go_on(screen)
        else:
            screen.act(verb, value)

    def scene(self) -> Scene:
        return self.screen.scene()

    def bookmark(self) -> Bookmark:
        return {
            "learner": self.session.learner.id,
            "guest": self.session.guest.rows(),
            "place": self.place,
            "screen": self.screen.bookmark(),
        }

    def resume(self, bookmark: Bookmark) -> None:
        """Stays at the door for a learner who is gone, and goes to the map for a lesson that is."""
        session = self.session
        session.guest.load(bookmark["guest"])
        known = {learner.id: learner for learner in (*session.saved.learners(), GUEST)}
        if bookmark["learner"] not in known:
            return
        session.learner = known[bookmark["learner"]]
        if bookmark["place"] != _DOOR:
            self._open(bookmark["place"])
        if self.place == bookmark["place"]:
            self.screen.resume(bookmark["screen"])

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


def resumed(make: Callable[[], App], bookmark: Bookmark | None, on_error: Callable[[Exception], None]) -> App:
    """Where the page was, or at the door."""
    app = make()
    try:
        if bookmark:
            app.resume(bookmark)
            app.scene()
    except Exception as error:  # a bookmark that no longer fits must not lock its page out
        on_error(error)
        return make()
    return app
