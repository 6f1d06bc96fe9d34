"""One connection's conversation. A reload, a reconnection and a restart all begin a new one."""

from collections.abc import Callable, Iterator

from ..conversation import Conversation, Reply
from ..drawing.scene import Scene
from ..screens.session import Session
from .live import Cue, Live
from .together.school_class import SchoolClass


class Visit:
    """Keeps a screen in step with the class. `on_reply` is told whether the reply is a scene that is new."""

    def __init__(
        self,
        session: Session,
        school_class: SchoolClass,
        screen: Live,
        on_error: Callable[[Exception], None],
        on_reply: Callable[[bool], None],
    ) -> None:
        self._class, self._screen, self._on_error, self._on_reply = school_class, screen, on_error, on_reply
        self._cue = Cue(None)
        self._follow()
        self._conversation = Conversation(session, self, on_error)

    @property
    def is_behind(self) -> bool:
        return self._screen.cue() != self._cue

    def replies(self, message: object) -> Iterator[Reply]:
        return self._told(self._conversation.replies(message))

    def news(self) -> Iterator[Reply]:
        before = self._cue
        self._follow()
        yield from self._told(self._conversation.news(interrupts=self._cue.scene != before.scene))

    def act(self, verb: str, value: str) -> None:
        """A tap that was meant for a screen whose time has just run out does nothing."""
        if self._screen.cue().scene == self._cue.scene:
            self._screen.act(verb, value)
        self._follow()

    def scene(self) -> Scene:
        return self._screen.scene()

    def _follow(self) -> None:
        with self._class.lock:
            try:
                self._screen.follow()
            except Exception as error:  # it must not be tried again and again
                self._on_error(error)
            self._cue = self._screen.cue()

    def _told(self, replies: Iterator[Reply]) -> Iterator[Reply]:
        for reply in replies:
            self._on_reply("scene" in reply and self._conversation.step > 0)
            yield reply
