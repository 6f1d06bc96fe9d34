"""One tab's conversation. `static/worker.js` calls this, and only JSON and bytes pass between them."""

import json
import pickle
import traceback
from collections.abc import Callable
from pathlib import Path

from ...tutor.conversation import Conversation
from ...tutor.drawing.scene import Scene, Screen
from ...tutor.progress.store import Progress
from ...tutor.screens.app import App, resumed
from ...tutor.screens.furniture import bar_tool
from ...tutor.screens.session import Materials, Session
from .file import DeviceFile

MATERIALS = "materials.pickle"


class DeviceVisit:
    """The app, with the corner for grown-ups behind its sign-in screen."""

    def __init__(self, folder: str, stored: bytes | None, bookmark: str) -> None:
        """`stored` is the browser's copy of the progress file, or None if it stores nothing."""
        # Our own build made it, and it came in one archive with this very code.
        self._materials: Materials = pickle.loads((Path(folder) / MATERIALS).read_bytes())
        self.file = DeviceFile(Path(folder))
        self.file.is_refused = stored is None
        self.file.start_from(stored or b"")
        self._progress = Progress(self.file)
        self._app = resumed(self._new_app, json.loads(bookmark), traceback.print_exception)
        self._corner: Screen | None = None
        self._conversation = Conversation(self._app.session, self, traceback.print_exception)
        self._pictures_sent = 0

    def answer(self, message: str, send: Callable[[str], None]) -> None:
        """Pictures go ahead of their scene, as nothing can be asked of a worker in which robots think."""
        self._progress.sync()
        for reply in self._conversation.replies(json.loads(message)):
            if art := self._materials.gallery.contents_after(self._pictures_sent):
                self._pictures_sent += len(art)
                send(json.dumps({"art": art}))
            send(json.dumps(reply))
        self._progress.sync()

    def bookmark(self) -> str:
        return json.dumps(self._app.bookmark())

    def act(self, verb: str, value: str) -> None:
        if verb == "grown-ups":
            from .corner import Corner  # a child should not wait for the report's modules

            self._corner = Corner(self._app.session, self._erase)
        elif verb == "leave":
            self._corner = None
        else:
            (self._corner or self._app).act(verb, value)

    def scene(self) -> Scene:
        return (self._corner or self._app).scene()

    def _new_app(self) -> App:
        door_tool = bar_tool("report", self._materials.messages.text("site.corner.title"), "grown-ups")
        return App(Session(self._materials, self._progress), door_tool)

    def _erase(self) -> None:
        self.file.erase()
        self._progress.forget_all()
        self._progress.sync()
        self._app = self._new_app()
