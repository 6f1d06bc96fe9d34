"""The whole tutor in one place: signing in, the map, the lessons, practice and whole games."""

from collections.abc import Callable

from ...pages.glyphs import glyph
from ...pages.markup import Html, button
from ...pages.scene import Bookmark, Scene
from ...templates.course.lessons import PRACTICE, Lesson
from ..progress.store import Learner
from .lessons.map import DOOR, PLAY, ChapterMap
from .lessons.practice import PracticeScreen
from .lessons.screen import LessonScreen
from .play.screen import PlayScreen
from .play.table import MatchScreen
from .session import GUEST, LANGUAGE, Session
from .sign_in import DELETED, Doorkeeper, SignIn
from .whereabouts import AppScreen, Whereabouts

_MAP = ""
_HOME = "open"  # the verb of the button that leads back to the map


BarTool = Callable[[Session], str]


def no_tool(_session: Session) -> str:
    return ""


class App:
    """A screen that holds another. `door_tool` and `map_tool` draw its holder's buttons for the sign-in and the map.

    It keeps the session in the language of whoever is signed in.
    """

    def __init__(
        self,
        session: Session,
        door_tool: BarTool = no_tool,
        map_tool: BarTool = no_tool,
        keeper: Doorkeeper | None = None,
    ) -> None:
        self.session = session
        self.keeper = keeper or Doorkeeper()
        self._door_tool, self._map_tool = door_tool, map_tool
        self._language_at_door = ""  # for whoever signs in next
        self.screen: AppScreen
        if session.learner == GUEST:
            self._show_door()
        else:
            self.open(_MAP)

    @property
    def is_at_door(self) -> bool:
        return self.place == DOOR

    @property
    def is_on_map(self) -> bool:
        return self.place == _MAP

    def sign_out(self, reason: str = "") -> None:
        self.session.learner = GUEST
        self._show_door(reason=reason)

    def _show_door(self, can_return: bool = False, reason: str = "") -> None:
        self._enter(DOOR)
        self.screen = SignIn(self.session, can_return, self._door_tool(self.session), reason, self.keeper)

    def sign_out_if_deleted(self) -> bool:
        if is_deleted := self.session.is_deleted:
            self.sign_out(DELETED)
        return is_deleted

    def act(self, verb: str, value: str) -> None:
        if self.sign_out_if_deleted():
            return
        if verb == LANGUAGE:
            self.choose_language(value, self.session.learner)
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

    def choose_language(self, code: str, learner: Learner) -> None:
        """At the sign-in it is for the next child, and never for the last."""
        if code not in self.session.languages:
            return
        if self.is_at_door:
            self._language_at_door = code
        else:
            self.session.choose_language(learner, code)
        self.session.speak(self._language)
        self._reword()

    def follow_language(self) -> None:
        """After the session has spoken to somebody else."""
        self.session.speak(self._language)
        if self.session.messages.code != self._worded_in:
            self._reword()

    @property
    def _language(self) -> str:
        return self._language_at_door if self.is_at_door else self.session.language_of(self.session.learner)

    def _enter(self, place: str) -> None:
        """A child who has no language yet takes the one that was picked at the sign-in."""
        session, self.place = self.session, place
        if self._language_at_door and not self.is_at_door:
            session.choose_language(session.learner, self._language or self._language_at_door)
            self._language_at_door = ""
        session.speak(self._language)
        self._worded_in = session.messages.code

    def _reword(self) -> None:
        """A screen is made again from its bookmark, unless it knows more than that holds."""
        self._worded_in = self.session.messages.code
        match self.screen:
            case SignIn() as door:
                door.bar_tool = self._door_tool(self.session)
            case PlayScreen(screen=MatchScreen() as game) as play:
                play.home = game.home = self._home()
                game.act(LANGUAGE, "")  # like any tap, it ends Robin's remark on the last
            case screen:
                self.open(self.place)
                self.screen.resume(screen.bookmark())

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
            "language_at_door": self._language_at_door,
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
        else:
            self.choose_language(bookmark.get("language_at_door", ""), GUEST)
        if self.place == bookmark["place"]:
            self.screen.resume(bookmark["screen"])

    def open(self, place: str = _MAP) -> None:
        if place == DOOR:
            self._show_door(can_return=True)
            return
        session = self.session
        self._enter(place)
        if any(lesson.id == place for lesson in session.course.lessons):
            self.screen = LessonScreen(session, session.course.lesson(place), leads_on=True, home=self._home())
        elif place == PRACTICE:
            self.screen = PracticeScreen(session, home=self._home())
        elif place == PLAY:
            self.screen = PlayScreen(session, home=self._home())
        else:
            self.place, self.screen = _MAP, ChapterMap(session, self._map_tool(session))

    def _home(self) -> Html:
        return button("round", f"{_HOME}:", glyph("map"), label=self.session.text("tutor.to_map"), back=True)

    def _go_on(self, solved: Lesson) -> None:
        """To the next lesson of the chapter, or back to the map, where Robin introduces the next chapter."""
        following = ChapterMap(self.session).after(solved)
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
