"""A pupil's page: the app, unless the class has something to lay over it. The app stays as it was meanwhile."""

import time
from dataclasses import replace
from typing import Literal, NamedTuple

from ....pages.live import Cue
from ....pages.scene import Bookmark, Scene
from ...screens.app import App
from ...screens.lessons.map import DOOR
from ...screens.session import GUEST
from ...screens.sign_in import SignIn
from ...screens.whereabouts import Whereabouts
from ..together.attendance import Person
from ..together.school_class import SchoolClass
from .lobby import Lobby, WaitingTable
from .shared_game import SharedGame
from .vote import VoteScreen
from .waiting import locked_out, paused

ENTER_LOBBY = "together"
Overlay = VoteScreen | Lobby | WaitingTable | SharedGame


class _Due(NamedTuple):
    """What belongs on the screen. `which` tells one vote, or one game, from the next."""

    kind: Literal["paused", "app", "vote", "table", "locked out", "lobby"]
    which: object = None


class Tablet:
    def __init__(self, school_class: SchoolClass, app: App, page: str, device: str, is_in_lobby: bool) -> None:
        self.app, self.session = app, app.session
        self.person = Person(self.session.learner, page, device)
        self.is_in_lobby = is_in_lobby and school_class.has_teacher
        self.last_tap = time.monotonic()  # or the moment that brought something new to answer
        self._class = school_class
        self._times_signed_out = 0
        self._shown = _Due("app")
        self._overlay: Overlay | None = None
        self._is_back = False  # in the app, whose last frames were played before it was covered
        self._topic = ""

    @property
    def is_signed_in(self) -> bool:
        return not self.app.is_at_door

    @property
    def is_signing_in(self) -> bool:
        """Unlike a spare tablet, this one has a child before it."""
        door = self.app.screen
        return isinstance(door, SignIn) and (door.can_return or door.stage == "pick")

    @property
    def seconds_still(self) -> float:
        """For how long the child could have tapped, and has not."""
        could_tap = self._shown == self._due() and self._shown.kind != "paused"
        return time.monotonic() - self.last_tap if could_tap else 0

    def whereabouts(self) -> Whereabouts:
        return (self._overlay or self.app).whereabouts()

    def bookmark(self) -> Bookmark:
        return {**self.app.bookmark(), "lobby": self.is_in_lobby, "device": self.person.device}

    def sign_out(self, reason: str = "") -> None:
        self.app.sign_out(reason)
        self.person = replace(self.person, learner=GUEST)
        self.is_in_lobby = False
        self._times_signed_out += 1

    def _due(self) -> _Due:
        school_class, person, vote = self._class, self.person, self._class.vote
        if school_class.is_paused:
            return _Due("paused")
        if self.app.is_at_door:
            return _Due("app", self._times_signed_out)
        if school_class.is_locked_out(person):
            return _Due("locked out")
        if vote:
            return _Due("vote", (vote.beat, person.id))
        if place := school_class.tables.place_of(person):
            return _Due("table", (place.table.number, place.table.match and place.table.match.record.seed))
        return _Due("lobby" if self.is_in_lobby else "app")

    def cue(self) -> Cue:
        due = self._due()
        if self._overlay and due == self._shown:
            return Cue(due, self._overlay.cue())
        return Cue(due, self._class.deletions if self.app.is_at_door else None)

    def catch_up(self) -> None:
        if (due := self._due()) != self._shown:
            self._overlay = self._overlay_for(due)
            self._is_back = self._shown.kind != "app"
            if self._is_back:
                self.app.put_down()
            self._shown, self.last_tap = due, time.monotonic()
        if self._overlay:
            self._overlay.catch_up()
            before, self._topic = self._topic, self._overlay.whereabouts().topic
            if self._topic and not before:  # their turn has only just come
                self.last_tap = time.monotonic()

    def _overlay_for(self, due: _Due) -> Overlay | None:
        session, school_class, person = self.session, self._class, self.person
        if due.kind == "vote" and school_class.vote:
            return VoteScreen(session, school_class, person, school_class.vote)
        if due.kind == "table" and (place := school_class.tables.place_of(person)):
            if place.table.match is None:
                return WaitingTable(session, school_class.tables, person, place)
            has_just_come = self._shown.kind in ("app", "lobby", "locked out")
            return SharedGame(session, school_class, person, place, has_just_come)
        return Lobby(session, school_class.tables, person) if due.kind == "lobby" else None

    def clear_frames(self) -> None:
        self._is_back = False
        if self._overlay:
            self._overlay.clear_frames()

    def act(self, verb: str, value: str) -> None:
        self.last_tap = time.monotonic()
        if self._overlay:
            self._act_on(self._overlay, verb, value)
        elif self._shown.kind == "locked out" and verb == "sign-in":
            self.sign_out()
        elif self._shown.kind == "app" and self.app.is_on_map and verb == ENTER_LOBBY:
            self.is_in_lobby = self._class.has_teacher
        elif self._shown.kind == "app":
            self.app.act(verb, value)
        if self.session.learner != self.person.learner:
            self._change_person()

    def _act_on(self, overlay: Overlay, verb: str, value: str) -> None:
        match overlay, overlay.act(verb, value):
            case Lobby(), True:
                self.is_in_lobby = False
            case VoteScreen(), True:
                self.app.open(DOOR)
            case VoteScreen(), Person(learner=partner):
                self.session.sign_in(partner)
                self.app.open("")

    def _change_person(self) -> None:
        before, self.person = self.person, replace(self.person, learner=self.session.learner)
        if before.learner == GUEST:
            self._class.replace_guest(before, self.person)
        self.is_in_lobby = self._class.tables.has_robot_elsewhere(self.person)  # where they ask for their seat

    def scene(self) -> Scene:
        if self._overlay:
            return self._overlay.scene()
        if self._shown.kind == "paused":
            return paused(self.session)
        if self._shown.kind == "locked out":
            return locked_out(self.session)
        scene = self.app.scene()
        return replace(scene, frames=(), sound="") if self._is_back else scene
