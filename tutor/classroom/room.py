"""What all the pages of one server share."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from ..progress.error_log import log_error
from ..progress.folders import written_reports
from ..progress.records import pupils_in
from ..progress.report import Report
from ..progress.saver import Saver
from ..progress.store import Learner, Progress
from ..progress.today import Today
from ..screens.app import App, resumed
from ..screens.furniture import bar_tool
from ..screens.session import Materials, Session
from .address import Links
from .live import Live, Role
from .tablet.tablet import ENTER_LOBBY, Tablet
from .teacher.desk import TeachersDesk
from .teacher.projector import Projector
from .together.school_class import SchoolClass
from .together.storing import restore, stored
from .visit import Visit

_SAVING_PAUSE = 0.1  # seconds


class Room:
    """Without `has_teacher` it serves the plain app, and leaves the day's class as it is."""

    def __init__(self, materials: Materials, data_dir: Path, host: str, port: int, has_teacher: bool) -> None:
        self.materials, self.has_teacher, self._data_dir = materials, has_teacher, data_dir
        self.today = Today(data_dir, host, port)
        self.links = Links(host, port, self.today.token, self.today.teachers_token)
        self.progress = Progress(data_dir)
        self.log = partial(log_error, data_dir)
        self.school_class = SchoolClass(materials)
        if has_teacher:
            restore(self.school_class, self.today.school_class)
        self.progress_saver = Saver(self.progress.sync, _SAVING_PAUSE)
        self.today_saver = Saver(self._save_today, _SAVING_PAUSE)
        self.today_saver.nudge()
        # Python's threads take turns, so each one that thinks would slow every tap. The app's robots share one.
        self.robots = ThreadPoolExecutor(1)
        self.herald = ThreadPoolExecutor(1)  # draws all news, or thirty threads would each draw the same new picture

    def visit(self, role: Role, page: str, device: str, may_lead: bool = False) -> Visit:
        if role == "tablet":
            tablet = self._tablet(page, device)
            return self._visit(tablet.session, tablet, lambda: self.today.remember(page, tablet.bookmark()))
        session = Session(self.materials, self.progress)
        if role == "desk":
            return self._visit(session, TeachersDesk(session, self.school_class, self.links, self._forget))
        return self._visit(session, Projector(session, self.school_class, self.links, may_lead))

    def leave(self, page: str) -> None:
        """For a tablet."""
        with self.school_class.changing():
            self.school_class.roll.note_gone(page)

    def report(self) -> Report:
        materials = self.materials
        return Report(
            pupils_in(self.progress.rows()), materials.faces.spec, materials.messages, materials.course.titles
        )

    def _tablet(self, page: str, device: str) -> Tablet:
        bookmark = self.today.bookmark(page)
        together = bar_tool("together", self.materials.messages.text("together.title"), ENTER_LOBBY, "play")
        map_tool = together if self.has_teacher else ""
        app = resumed(lambda: App(Session(self.materials, self.progress), map_tool=map_tool), bookmark, self.log)
        is_in_lobby = bookmark is not None and bookmark.get("lobby") is True
        return Tablet(self.school_class, app, page, device, self.has_teacher, is_in_lobby)

    def _visit(self, session: Session, screen: Live, remember: Callable[[], None] = lambda: None) -> Visit:
        def save(is_new_scene: bool) -> None:
            if is_new_scene:
                remember()
                self.today_saver.nudge()
            self.progress_saver.nudge()  # also with nothing to write, to hear what other programs have written

        return Visit(session, self.school_class, screen, self.log, save)

    def _forget(self, learner: Learner) -> None:
        self.progress.remove(learner)
        self.today.forget(learner)
        for report in written_reports(self._data_dir):
            try:
                report.unlink(missing_ok=True)
            except OSError as error:  # open in Excel
                self.log(error)

    def _save_today(self) -> bool:
        if self.has_teacher:
            self.today.school_class = stored(self.school_class)
        return self.today.save()
