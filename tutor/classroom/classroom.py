"""One day of one class. All its pages change it in one place, one after another, and nothing here waits."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Literal

from ...pages.live import LiveConversation, LiveScreen
from ...pages.scene import Bookmark, Chore
from ..progress.classes.folders import ClassFolder
from ..progress.records import pupils_in
from ..progress.report import Report
from ..progress.store import Progress
from ..progress.today import Day
from ..screens.play.match import Match
from ..screens.session import GUEST, Materials, Session, TeachersSession
from .address import Links
from .pairing import Pairing
from .tablet.opening import open_tablet
from .teacher.page import TeachersPage
from .teacher.projector import Projector
from .together.attendance import OpenTablet
from .together.school_class import SchoolClass
from .together.storing import restore, with_class

Role = Literal["tablet", "projector", "teacher", "phone"]
MOST_BOOKMARKS = 1000  # of closed pages


class Classroom:
    """Without a teacher it serves the plain app, and leaves the day's class as it is."""

    def __init__(
        self, materials: Materials, progress: Progress, day: Day, on_error: Callable[[Exception], None]
    ) -> None:
        self.materials, self.progress = materials, progress
        self.links = Links.of(day)
        self.pairing = Pairing(day.phone)
        self.school_class = SchoolClass(materials, progress, day.has_teacher)
        self.listeners: list[Callable[[], None]] = []  # each is called after every change
        self._day, self.on_error = day, on_error
        self._thinking: dict[int, Match] = {}  # by table
        if day.has_teacher:
            restore(self.school_class, day)
        self.forget_the_deleted()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Round every tap, arrival and departure, and every result that comes back from the robots or the disk."""
        deletions = self.school_class.deletions
        try:
            yield
        finally:
            self.school_class.settle()
            if self.school_class.deletions != deletions:
                self._day = self._day.without(self._deleted_ids(self._day))
            for listener in self.listeners:
                listener()

    def let_time_pass(self) -> None:
        with self.changing():
            self.school_class.tables.free_abandoned_seats(self.school_class.attendance.seconds_away)

    def open(self, role: Role, page: str, device: str, may_lead: bool = False) -> LiveConversation:
        screen: LiveScreen
        if role == "tablet":
            tablet = open_tablet(self.school_class, self.materials, page, device, self._bookmarks, self.on_error)
            screen, session = tablet, tablet.session
            with self.changing():
                self.school_class.arrive(tablet)
        elif role in ("teacher", "phone"):
            session = TeachersSession(self.materials, self.progress)
            screen = TeachersPage(session, self.school_class, self.links, self.pairing, is_phone=role == "phone")
        else:
            session = Session(self.materials, self.progress)
            screen = Projector(session, self.school_class, self.links, may_lead)
        return LiveConversation(session, screen, self.on_error, self.changing)

    def close(self, page: str) -> None:
        """A tablet's."""
        others = [(other, mark) for other, mark in self._day.bookmarks.items() if other != page]
        latest = dict(others[-MOST_BOOKMARKS:])
        with self.changing():
            self._day = replace(self._day, bookmarks={**latest, page: self._tablets[page].bookmark()})
            self.school_class.attendance.leave(page)

    def new_chores(self) -> list[Chore]:
        """For the shared tables at which robots are to move. Each is given out once."""
        tables, earlier = self.school_class.tables, self._thinking
        self._thinking = tables.waiting_for_robots
        return [
            Chore(match.thinking(), partial(tables.add_robots_moves, number, match))
            for number, match in self._thinking.items()
            if earlier.get(number) is not match
        ]

    def ask_robots_again(self) -> None:
        self._thinking = {}

    def forget_the_deleted(self) -> None:
        """Whom another program has taken out of the progress file. Only a file that can be read says who that is."""
        tablets = self._tablets.values()
        ids = self._deleted_ids(self.day) | {each.person.id for each in tablets if each.session.is_deleted}
        if ids and not self.progress.trouble:
            with self.changing():
                self.school_class.forget(ids)

    def _deleted_ids(self, day: Day) -> set[str]:
        named = {person_id for person_id in day.ids if not person_id.startswith("guest:")}
        return named - {learner.id for learner in (*self.progress.learners(), GUEST)}

    def forget_everybody(self) -> None:
        """The guests too."""
        with self.changing():
            for learner in self.progress.learners():
                self.progress.remove(learner)
            for tablet in self._tablets.values():
                tablet.session.guest.forget_all()
            self.school_class.forget(self.day.ids | {tablet.person.id for tablet in self._tablets.values()})
            self._day = self._day.without(None)

    @property
    def _tablets(self) -> dict[str, OpenTablet]:
        return self.school_class.attendance.tablets

    @property
    def _bookmarks(self) -> dict[str, Bookmark]:
        return {**self._day.bookmarks, **{page: tablet.bookmark() for page, tablet in self._tablets.items()}}

    @property
    def day(self) -> Day:
        """As it stands, for the disk."""
        day = replace(self._day, bookmarks=self._bookmarks, phone=self.pairing.secret)
        return with_class(day, self.school_class) if day.has_teacher else day

    def report(self) -> Report:
        materials, pupils = self.materials, pupils_in(self.progress.rows())
        file, messages = self.progress.file, materials.messages
        class_name = ClassFolder.at(file.path.parent).title(messages) if file else ""
        return Report(pupils, materials.faces.spec, messages, materials.course.titles, class_name)
