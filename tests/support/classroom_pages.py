"""A classroom without sockets: every page gets the replies and the news that the server would send it."""

import asyncio
import json
import re
import uuid
from concurrent.futures import ThreadPoolExecutor

from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.tutor.classroom.server import Server
from robin_hound.tutor.progress.store import Learner
from robin_hound.tutor.screens.session import Materials

from .tutor_screens import Markup, actions, taps_for, unfolding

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
        folder.mkdir(parents=True, exist_ok=True)
        self.start()
        self.teacher, self.projector = self.open("teacher"), self.open("projector")

    def start(self, has_teacher=True):
        self.server = Server(self.materials, self.folder, has_teacher, on_ready=None)
        self.begin_day()

    def begin_day(self):
        self.room = self.server.begin_day("127.0.0.1", 8866)
        self.room.on_error = fail
        self.school_class = self.room.school_class
        self.tables = self.school_class.tables

    def open(self, role="tablet", device=None, may_lead=False):
        page = Page(self, role, device, may_lead)
        page.load()
        return page

    def pupil(self, learner, device=None):
        """Signed in on a new page."""
        return self.open(device=device).sign_in(learner)

    def tablet(self, *learners):
        page = self.open()
        for learner in learners:
            page.sign_in(learner)
        return page

    def spread_news(self):
        """The robots move at once."""
        while chores := self.room.new_chores():
            with self.room.changing():
                for chore in chores:
                    chore.finish(chore.work())
        for page in sorted(self.pages, key=lambda page: page.role != "tablet"):
            if page.conversation.is_behind:
                page.receive(page.conversation.news())

    def tick(self):
        self.room.let_time_pass()
        self.spread_news()

    def save(self):
        # On a thread, as a browser test has an event loop of its own.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, self.server.saver.save(self.room)).result()

    def restart(self, meanwhile=lambda: None):
        self.save()
        meanwhile()
        self.start()
        self.reload_pages()

    def reload_pages(self):
        pages, self.pages = self.pages, []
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
        self.conversation = self.classroom.room.open(self.role, self.id, self.device, self.may_lead)
        self.send({"step": -1})

    def close(self):
        self.classroom.pages.remove(self)
        self.classroom.room.close(self.id)
        self.classroom.spread_news()

    def send(self, message):
        self.receive(self.conversation.reply(message))
        self.classroom.spread_news()

    def receive(self, reply):
        while reply:
            self.received.append(json.dumps(reply))
            self.scene = reply.get("scene") or reply.get("news") or self.scene
            chore = self.conversation.chore
            reply = chore and self.conversation.finish(chore, chore.work)

    def force(self, action):
        """Whether or not it has a button."""
        self.send({"step": self.scene["step"], "action": action})

    def tap(self, *wanted):
        for action in wanted:
            self.tap(*unfolding(action, self.actions))
            assert {action, action.partition(":")[0]} & set(self.actions), (action, self.actions)
            self.force(action)

    def sign_in(self, learner):
        """As a newcomer or with their password. Whoever was here stays, and a guest was this child."""
        self.tap(*["sign-in"] * ("sign-in" in self.actions))
        if f"learner:{learner.id}" in self.actions:
            self.tap(f"learner:{learner.id}")
        else:
            self.tap("new", *(f"picture:{picture}" for picture in learner.pictures), f"enrol:{learner.nickname}")
            while self.phase == "is-you":
                self.tap("not-mine")
        if self.phase == "password":
            self.tap(*(f"secret:{picture}" for picture in self.classroom.room.progress.password(learner)))
        while onwards := {"go-on", "yes"} & set(self.actions):
            self.tap(*onwards)
        return self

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
