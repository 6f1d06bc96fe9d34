"""A screen that also changes by what others do, and its conversation.

The page is told unasked: by `{"scene": …}` with a new step where that takes the screen's place, and by `{"news": …}`
with a scene of the same step where taps on the old one still count.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import NamedTuple, Protocol

from .conversation import Conversation, Reply, Session
from .scene import Screen


class Cue(NamedTuple):
    """What the shared state means for one page. It is drawn again when either part differs."""

    scene: object  # a new one interrupts the old, and taps on that no longer count
    detail: object = None


class LiveScreen(Screen, Protocol):
    def cue(self) -> Cue:
        """Quick, as every page is asked after every change."""

    def catch_up(self) -> None:
        """Take up what has happened since the last scene. It changes this screen alone."""

    def clear_frames(self) -> None:
        """The page has the last scene, whose frames must not play again."""


class LiveConversation(Conversation):
    """Whatever may change the shared state happens within `changing`."""

    def __init__(
        self,
        session: Session,
        screen: LiveScreen,
        on_error: Callable[[Exception], None],
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._live, self._changing = screen, changing
        self._catch_up()
        super().__init__(session, screen, on_error)

    @property
    def is_behind(self) -> bool:
        """During a chore only a new scene counts, as the chore ends in a drawing anyway."""
        cue = self._live.cue()
        return cue.scene != self._cue.scene if self.chore else cue != self._cue

    def news(self) -> Reply | None:
        cue, scene = self._cue, replace(self._scene, frames=())
        self._live.clear_frames()
        self._draw_after(self._catch_up)
        if self._cue.scene != cue.scene:
            self.step += 1
            return {"scene": self.scene}
        return None if self._scene == scene else {"news": self.scene}

    def _change(self, change: Callable[[], object]) -> None:
        """A tap that was meant for a screen whose time has just run out does nothing."""
        self._live.clear_frames()
        if self._live.cue().scene == self._cue.scene:
            with self._changing():
                change()
        self._catch_up()

    def _catch_up(self) -> None:
        try:
            self._live.catch_up()
        finally:  # or one that fails would be tried again and again
            self._cue = self._live.cue()
