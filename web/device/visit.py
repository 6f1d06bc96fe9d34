"""One tab's conversation. `static/worker.js` calls this, and only JSON and bytes pass between them."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from ...pages.conversation import Reply
from ...pages.live import Cue, LiveConversation
from ...pages.scene import Scene
from ...tutor.progress.store import Progress
from ...tutor.screens.app import App, resumed
from ...tutor.screens.furniture import bar_tool
from ...tutor.screens.languages import with_wording
from ...tutor.screens.session import LANGUAGE, Session
from ...tutor.screens.sign_in import SignIn
from .edition import PackedEdition, failure_notices
from .file import DeviceFile

if TYPE_CHECKING:
    from .corner import Corner


class DeviceVisit:
    """The app, with the corner for grown-ups behind its sign-in screen."""

    def __init__(self, folder: str, lang: str, stored: bytes | None, bookmark: str) -> None:
        """`stored` is the browser's copy of the progress file, or None if it stores nothing."""
        self._materials = PackedEdition(Path(folder)).materials(lang)
        self.file = DeviceFile(Path(folder))
        self.file.trouble = "device_refused" if stored is None else None
        self.file.start_from(stored or b"")
        self._progress = Progress(self.file)
        self._app = resumed(self._new_app, json.loads(bookmark), traceback.print_exception)
        self.corner: Corner | None = None
        self._deletions = 0  # each takes the place of the screen that was there
        self._conversation = LiveConversation(self._app.session, self, traceback.print_exception, nullcontext)
        self._pictures_sent = 0

    def answer(self, message: str, send: Callable[[str], None]) -> None:
        """Pictures go ahead of their scene, as nothing can be asked of a worker in which robots think."""
        self._progress.sync()
        for reply in self._replies(json.loads(message)):
            if art := self._materials.gallery.contents_after(self._pictures_sent):
                self._pictures_sent += len(art)
                send(json.dumps({"art": art}))
            send(json.dumps(reply))
        self._progress.sync()

    def _replies(self, message: dict[str, object]) -> Iterator[Reply]:
        """What has changed without a tap comes first, so that no tap counts for a child who is deleted."""
        if self._app.sign_out_if_deleted():
            self._deletions += 1
        if self.corner and self.corner.erasure and self.file.trouble:
            self.corner.note_not_deleted(self.file.trouble)
        may_be_stale = self._conversation.is_behind or (self.corner and "action" not in message)
        if may_be_stale and (news := self._conversation.news()):
            yield news
        yield from self._conversation.replies(message)

    def cue(self) -> Cue:
        return Cue(self._deletions)

    def catch_up(self) -> None:
        """Other tabs' changes are taken up once for each message."""

    def clear_frames(self) -> None:
        """Only the corner, which has no frames, is drawn twice."""

    def bookmark(self) -> str:
        return json.dumps(self._app.bookmark())

    def load(self, stars_file: bytes) -> None:
        self._progress.sync()
        if self.corner:
            self.corner.load(stars_file)

    def forget(self) -> None:
        """This tab or another has erased what was stored."""
        self.file.drop_changes()
        self._progress.forget_all()
        self._app.session.guest = Progress(None)
        if not self._app.sign_out_if_deleted():
            self._app.sign_out()
        if self.corner:
            self.corner.note_deleted()
        else:
            self._deletions += 1

    def act(self, verb: str, value: str) -> None:
        if self.corner and verb != LANGUAGE:
            is_finished = self.corner.act(verb, value)
            if is_finished:
                self.corner = None
        elif verb == "grown-ups" and self._shows_the_way_to_the_corner:
            from .corner import Corner  # a child should not wait for the report's modules

            self.corner = Corner(self._app.session)
        else:
            self._app.act(verb, value)

    def scene(self) -> Scene:
        session = self._app.session
        return with_wording((self.corner or self._app).scene(), session, failure_notices(session.messages))

    @property
    def _shows_the_way_to_the_corner(self) -> bool:
        return isinstance(self._app.screen, SignIn) and self._app.screen.stage == "who"

    def _new_app(self) -> App:
        return App(Session(self._materials, self._progress, offers_languages=True), _way_to_the_corner)


def _way_to_the_corner(session: Session) -> str:
    return bar_tool("report", session.text("site.corner.title"), "grown-ups")
