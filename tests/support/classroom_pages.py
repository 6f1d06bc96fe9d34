"""A classroom without sockets: every page gets the replies and the news that the server would send it."""

import json
import re
import uuid

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.classroom.room import Room
from robin_hound.tutor.progress.store import Learner
from robin_hound.tutor.screens.session import Materials

from .tutor_screens import Markup, actions, taps_for

ENGLISH = Materials(load_spec(), load_messages("en"))
MIA, MAX, BEN = (
    Learner(("fox", "cup", "paw"), "Mia"),
    Learner(("owl", "owl", "bag"), "Max"),
    Learner(("hare", "boar", "count"), "<b>Ben"),
)


def fail(error):
    raise error


class Classroom:
    def __init__(self, folder, materials=ENGLISH):
        self.folder, self.materials, self.pages = folder, materials, []
        self._start()
        self.teacher, self.projector = self.open("desk"), self.open("projector")

    def _start(self):
        self.room = Room(self.materials, self.folder, "127.0.0.1", 8866, has_teacher=True)
        self.room.log = fail
        self.hall = self.room.school_class.hall

    def open(self, role="tablet", device=None, may_lead=False):
        page = Page(self, role, device, may_lead)
        page.load()
        return page

    def pupil(self, learner, device=None):
        """Signed in, as a newcomer or by tapping their sign."""
        page = self.open(device=device)
        if f"learner:{learner.id}" in page.actions:
            page.tap(f"learner:{learner.id}")
        else:
            page.tap("new", *(f"picture:{picture}" for picture in learner.pictures), f"enrol:{learner.nickname}")
        return page

    def spread_news(self):
        while behind := [page for page in self.pages if page.visit.is_behind]:
            for page in behind:
                page.receive(page.visit.news())

    def stop(self):
        self.room.today_saver.flush()
        self.room.progress_saver.flush()

    def restart(self, meanwhile=lambda: None):
        self.stop()
        meanwhile()
        pages, self.pages = self.pages, []
        self._start()
        for page in pages:
            page.load()


class Page:
    def __init__(self, classroom, role, device, may_lead):
        self.classroom, self.role, self.may_lead, self.id = classroom, role, may_lead, uuid.uuid4().hex
        self.device = device or uuid.uuid4().hex
        self.received = []  # as it goes over the wire

    def load(self):
        if self not in self.classroom.pages:
            self.classroom.pages.append(self)
        self.visit = self.classroom.room.visit(self.role, self.id, self.device, self.may_lead)
        self.send({"step": -1})

    def close(self):
        self.classroom.pages.remove(self)
        self.classroom.room.leave(self.id)
        self.classroom.spread_news()

    def send(self, message):
        self.receive(self.visit.replies(message))
        self.classroom.spread_news()

    def receive(self, replies):
        for reply in replies:
            self.received.append(json.dumps(reply))
            self.scene = reply.get("scene") or reply.get("news") or self.scene

    def force(self, action):
        """Whether or not it has a button."""
        self.send({"step": self.scene["step"], "action": action})

    def tap(self, *wanted):
        for action in wanted:
            assert {action, action.partition(":")[0]} & set(self.actions), (action, self.actions)
            self.force(action)

    def answer(self, wanted):
        self.tap(*taps_for(wanted, self.actions))

    @property
    def actions(self):
        return actions(self)

    @property
    def text(self):
        return " ".join(Markup(self.scene["html"].replace("<", " <")).text.split())

    @property
    def phase(self):
        return next(iter(re.findall(r'data-phase="([\w-]+)"', self.scene["html"])), None)
