"""What all the pages of one server share, and each page's visit."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ..conversation import Conversation, Reply
from ..progress.error_log import log_error
from ..progress.saver import Saver
from ..progress.store import Progress
from ..progress.today import Today
from ..screens.app import App, resumed
from ..screens.session import Materials, Session

_SAVING_PAUSE = 0.1  # seconds


class Room:
    def __init__(self, materials: Materials, data_dir: Path, today: Today) -> None:
        self.materials = materials
        self.today = today
        self.progress = Progress(data_dir)
        self.log = partial(log_error, data_dir)
        self.progress_saver = Saver(self.progress.sync, _SAVING_PAUSE)
        self.today_saver = Saver(today.save, _SAVING_PAUSE)
        self.today_saver.nudge()
        # Python's threads take turns, so each one that thinks would slow every tap. All robots share one.
        self.robots = ThreadPoolExecutor(1)

    def app_for(self, page: str) -> App:
        return resumed(lambda: App(Session(self.materials, self.progress)), self.today.bookmark(page), self.log)


class Visit:
    """One connection's conversation. A reload, a reconnection and a restart all begin a new one from the bookmark."""

    def __init__(self, room: Room, page: str) -> None:
        self._room, self._page = room, page
        self._app = room.app_for(page)
        self._conversation = Conversation(self._app.session, self._app, room.log)

    def replies(self, message: object) -> Iterator[Reply]:
        room = self._room
        for reply in self._conversation.replies(message):
            if "scene" in reply and self._conversation.step:
                room.today.remember(self._page, self._app.bookmark())
                room.today_saver.nudge()
            room.progress_saver.nudge()  # also with nothing to write, to hear what other programs have written
            yield reply
