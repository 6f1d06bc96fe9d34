"""The one widget: it carries a screen's scenes to the browser, and taps back."""

from collections.abc import Mapping
from typing import Any

import anywidget
import traitlets

from ..drawing.assets import STATIC, style_sheet
from ..drawing.scene import Scene, Screen
from ..screens.session import Session

_LONGEST_ACTION = 100_000  # letters; a bookmark with a long game has a few thousand


def _is_well_formed(message: object) -> bool:
    """Anything else is dropped without a word, so that nobody can fill the teacher's log from afar."""
    match message:
        case {"art": names}:
            return isinstance(names, list) and all(isinstance(name, str) for name in names)
        case {"action": str(action), "step": int()}:
            return len(action) <= _LONGEST_ACTION
    return False


class Stage(anywidget.AnyWidget):
    """Updates one trait in place, so that no widget model is ever added and the keyboard's focus stays."""

    _esm = (STATIC / "stage.js").read_text(encoding="utf-8")
    _css = style_sheet("stage", "table", "talk", "menus", "play")

    scene = traitlets.Dict().tag(sync=True)
    settings = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session, screen: Screen) -> None:
        self.session = session
        self.screen = screen
        self.step = 0
        settings = {
            "lang": session.messages.code,
            "silent": session.text("tutor.notice.silent"),
            "reload": session.text("tutor.button.reload"),
        }
        super().__init__(settings=settings, scene=self._sent(screen.scene()))
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def receive(self, message: Mapping[str, Any]) -> None:
        """A request for pictures, or an action with the step of the scene that it was made on."""
        if not _is_well_formed(message):
            return
        try:
            if "art" in message:
                self.send({"art": self.session.gallery.contents(message["art"])})
            elif message["step"] != self.step:
                self.send({"stale": True})
            else:
                verb, _, value = message["action"].partition(":")
                self.step += 1
                self.screen.act(verb, value)
                self.scene = self._sent(self.screen.scene())
        except Exception as error:
            self.session.log(error)
            self.step += 1
            self.scene = {
                **self.scene,
                "step": self.step,
                "frames": [],
                "notice": self.session.text("tutor.notice.error"),
            }

    def set_state(self, sync_data: object) -> None:
        """The browser only ever sends messages. Whatever tries to write a trait is not our page."""

    def _sent(self, scene: Scene) -> dict[str, object]:
        notice = self.session.saved.notice
        return {
            "step": self.step,
            "html": str(scene.html),
            "spoken": scene.spoken,
            "frames": [frame._asdict() for frame in scene.frames],
            "bookmark": scene.bookmark,
            "notice": self.session.text(notice.message) if notice else "",
        }

    def __repr__(self) -> str:
        # The default lists every trait, which would put the whole scene into each saved notebook.
        return f"<{self.session.text('game.title')}>"
