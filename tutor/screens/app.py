"""The whole tutor in one place: signing in, the map, the lessons, practice and whole games."""

from collections.abc import Callable

from ...pages.glyphs import glyph
from ...pages.markup import button
from ...pages.scene import Bookmark, Scene
from ...templates.course.lessons import PRACTICE, Lesson
from .lessons.map import DOOR, PLAY, ChapterMap
from .lessons.practice import PracticeScreen
from .lessons.screen import LessonScreen
from .play.screen import PlayScreen
from .session import GUEST, Session
from .sign_in import DELETED, Doorkeeper, SignIn
from .whereabouts import AppScreen, Whereabouts

_MAP = ""
_HOME = "open"  # the verb of the button that leads back to the map


class App:
    """A screen that holds another. `door_tool` and `map_tool` are its holder's buttons for the sign-in and the map."""

    def __init__(
        self, session: Session, door_tool: str = "", map_tool: str = "", keeper: Doorkeeper | None = None
    ) -> None:
        self.session = session
        self.keeper = keeper or Doorkeeper()
        self.door_tool = door_tool
        self.map = ChapterMap(session, map_tool)
        self.place = DOOR if session.learner == GUEST else _MAP
        self.screen: AppScreen = self._door() if self.is_at_door else self.map

    @property
    def is_at_door(self) -> bool:
        return self.place == DOOR

    @property
    def is_on_map(self) -> bool:
        return self.place == _MAP

    def _door(self, can_return: bool = False, reason: str = "") -> SignIn:
        return SignIn(self.session, can_return, self.door_tool, reason, self.keeper)

    def sign_out(self, reason: str = "") -> None:
        self.session.learner = GUEST
        self.place, self.screen = DOOR, self._door(reason=reason)

    def sign_out_if_deleted(self) -> bool:
        if is_deleted := self.session.is_deleted:
            self.sign_out(DELETED)
        return is_deleted

    def act(self, verb: str, value: str) -> None:
        if self.sign_out_if_deleted():
            return
        if verb == _HOME and not self.is_at_door and not self.is_on_map:
            self.open(_MAP)
            return
        match self.screen, self.screen.act(verb, value):
            case SignIn(), True:
                self.open(_MAP)
            case ChapterMap(), str(place):
                self.open(place)
            case LessonScreen(lesson=solved), True:
                self._go_on(solved)

    def put_down(self) -> None:
        """Anybody may be looking when it is next shown."""
        if isinstance(self.screen, PlayScreen):
            self.screen.put_down()

    def scene(self) -> Scene:
        return self.screen.scene()

    def whereabouts(self) -> Whereabouts:
        return self.screen.whereabouts()

    def bookmark(self) -> Bookmark:
        guest = self.session.guest
        return {
            "learner": self.session.learner.id,
            "guest": guest.rows() if guest.learners() else {},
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
        if bookmark["place"] != DOOR:
            self.open(bookmark["place"])
        if self.place == bookmark["place"]:
            self.screen.resume(bookmark["screen"])

    def open(self, place: str = _MAP) -> None:
        session = self.session
        home = button("round", f"{_HOME}:", glyph("map"), label=session.text("tutor.to_map"))
        self.place = place
        if any(lesson.id == place for lesson in session.course.lessons):
            self.screen = LessonScreen(session, session.course.lesson(place), leads_on=True, home=home)
        elif place == PRACTICE:
            self.screen = PracticeScreen(session, home=home)
        elif place == DOOR:
            self.screen = self._door(can_return=True)
        elif place == PLAY:
            self.screen = PlayScreen(session, home=home)
        else:
            self.place, self.screen = _MAP, self.map

    def _go_on(self, solved: Lesson) -> None:
        """To the next lesson of the chapter, or back to the map, where Robin introduces the next chapter."""
        following = self.map.after(solved)
        chapter = next(chapter for chapter in self.session.course.chapters if solved in chapter.lessons)
        self.open(following.id if following and following in chapter.lessons else _MAP)


def resumed(make: Callable[[], App], bookmark: Bookmark | None, on_error: Callable[[Exception], None]) -> App:
    """Where the page was, or at the door."""
    app = make()
    try:
        if bookmark:
            app.resume(bookmark)
            app.scene()  # to see that it can be drawn
    except Exception as error:  # a bookmark that no longer fits must not lock its page out
        on_error(error)
        return make()
    return app
