"""A pupil's page: the app, unless the class has something to lay over it. The app stays as it was meanwhile."""

import time
from dataclasses import replace
from typing import Literal, NamedTuple

from ...drawing.scene import Bookmark, Scene
from ...screens.app import App
from ..live import Cue
from ..together.roll import Person, Presence, Whereabouts
from ..together.school_class import SchoolClass
from .halts import elsewhere, paused
from .lobby import LEAVE_LOBBY, Lobby, WaitingTable
from .shared_game import SharedGame
from .vote import HAND_OVER, VoteScreen
from .whereabouts import whereabouts_in

ENTER_LOBBY = "together"


class _Due(NamedTuple):
    """What belongs on the screen. `which` tells one vote, or one game, from the next."""

    kind: Literal["sent_away", "paused", "app", "vote", "table", "elsewhere", "lobby"]
    which: object = None


class Tablet:
    """Only with `is_in_class` does it offer tables, and keep a sign to one device at a time."""

    def __init__(
        self, school_class: SchoolClass, app: App, page: str, device: str, is_in_class: bool, is_in_lobby: bool
    ) -> None:
        self.app, self.session = app, app.session
        self._class = school_class
        self._person = Person(self.session.learner, page, device)
        self._is_in_class, self._is_in_lobby = is_in_class, is_in_class and is_in_lobby
        self._sendings_seen, self._times_sent_away = len(school_class.sent_away), 0
        self._shown = _Due("app")
        self._over: VoteScreen | Lobby | WaitingTable | SharedGame | None = None
        self._app_has_answered = False
        # A page that comes back signed in may have been waiting for its sign.
        self._whereabouts, self._since = Whereabouts("door" if app.is_at_door else "elsewhere"), time.monotonic()

    @property
    def _waits_for_sign(self) -> bool:
        """A seat of its own gives a page the better claim."""
        if not self._is_in_class or self.app.is_at_door or self._class.hall.place_of(self._person):
            return False
        return self._class.roll.is_held_elsewhere(self._person, has_waited=self._whereabouts.activity == "elsewhere")

    def _due(self) -> _Due:
        school_class, person, vote = self._class, self._person, self._class.vote
        if {person.id, person.page} & set(school_class.sent_away[self._sendings_seen :]):
            return _Due("sent_away")
        if school_class.is_paused:
            return _Due("paused", self._waits_for_sign)
        if self.app.is_at_door:
            return _Due("app")
        if self._waits_for_sign:
            return _Due("elsewhere")
        if vote:
            return _Due("vote", (vote.beat, person.id))
        if place := school_class.hall.place_of(person):
            return _Due("table", (place.table.number, place.table.match and place.table.match.seed))
        if school_class.hall.is_seated_elsewhere(person):
            return _Due("elsewhere")
        return _Due("lobby" if self._is_in_lobby else "app")

    def cue(self) -> Cue:
        scene = self._due(), self._times_sent_away  # being signed out is a new scene, so that it is remembered
        if over := self._over:
            return Cue(scene, over.cue())
        return Cue(scene, len(self._class.sent_away) if self.app.is_at_door else None)

    def follow(self) -> None:
        school_class = self._class
        if self._due().kind == "sent_away":
            self.app.sign_out(self.session.text("together.signed_out"))
            self._times_sent_away += 1
        self._sendings_seen = len(school_class.sent_away)
        if self._person.learner != self.session.learner:
            self._person = replace(self._person, learner=self.session.learner)
            self._is_in_lobby = school_class.hall.has_robot_elsewhere(self._person)  # where they ask for their seat
        if not self.app.is_at_door and not self._waits_for_sign and not school_class.roll.is_holder(self._person):
            with school_class.changing():
                school_class.roll.hand_sign_to(self._person)
        place = None if self.app.is_at_door else school_class.hall.place_of(self._person)
        if place and place.chair.owner != self._person:
            with school_class.changing():
                school_class.hall.move_to(self._person)  # from a closed tab of this device
        if (due := self._due()) != self._shown:
            self._shown, self._over, self._since = due, self._lay_over(due), time.monotonic()
        if self._over:
            self._over.follow()
        self._report()

    def _lay_over(self, due: _Due) -> VoteScreen | Lobby | WaitingTable | SharedGame | None:
        given, vote, place = (
            (self.session, self._class, self._person),
            self._class.vote,
            self._class.hall.place_of(self._person),
        )
        if due.kind == "vote" and vote:
            return VoteScreen(*given, vote)
        if due.kind == "table" and place:
            has_just_come = self._shown.kind in ("app", "lobby", "elsewhere")
            return SharedGame(*given, place, has_just_come) if place.table.match else WaitingTable(*given, place)
        return Lobby(*given) if due.kind == "lobby" else None

    def _report(self) -> None:
        if self._over:
            where = self._over.whereabouts()
        elif self._shown.kind == "elsewhere" or self._waits_for_sign:
            where = Whereabouts("elsewhere")
        else:
            where = whereabouts_in(self.app)
        if where.topic and not self._whereabouts.topic:
            self._since = time.monotonic()  # their turn has only just come
        self._whereabouts, roll = where, self._class.roll
        before, presence = (
            roll.pages.get(self._person.page),
            Presence(self._person, where, self._since, self.session.guest),
        )
        if before and (before.person, before.whereabouts, before.hesitates) == (self._person, where, False):
            roll.note(presence)  # no news to anybody
        else:
            with self._class.changing():
                roll.note(presence)

    def act(self, verb: str, value: str) -> None:
        self._since = time.monotonic()
        match self._shown.kind, verb:
            case "app", _ if verb == ENTER_LOBBY and self._is_in_class and not self.app.is_at_door:
                self._is_in_lobby = True
            case "lobby", _ if verb == LEAVE_LOBBY:
                self._is_in_lobby = False
            case "elsewhere", "sign-in":
                self.app.sign_out()
            case "vote", "sign-in":
                self.app.act(verb, value)
            case "vote", _ if verb == HAND_OVER and value in self._class.partners:
                self.app.act("sign-in", "")
                self.app.act("learner", value)
            case "app", _:
                self.app.act(verb, value)
                self._app_has_answered = True
            case _ if self._over:
                self._over.act(verb, value)

    def scene(self) -> Scene:
        is_answer, self._app_has_answered = self._app_has_answered, False
        if self._over:
            return self._over.scene()
        if self._shown.kind != "app":
            return paused(self.session) if self._shown.kind == "paused" else elsewhere(self.session)
        scene = self.app.scene()
        return scene if is_answer else replace(scene, frames=(), sound="")

    def bookmark(self) -> Bookmark:
        return {**self.app.bookmark(), "lobby": self._is_in_lobby}
