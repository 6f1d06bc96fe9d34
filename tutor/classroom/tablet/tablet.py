"""A pupil's page: the app, unless the class has something to lay over it. The app stays as it was meanwhile."""

import time
from dataclasses import replace
from typing import Literal, NamedTuple

from ....pages.live import Cue
from ....pages.scene import Bookmark, Scene
from ...progress.store import Learner
from ...screens.app import App
from ...screens.languages import with_wording
from ...screens.lessons.map import DOOR
from ...screens.session import LANGUAGE, Session
from ...screens.sign_in import SignIn
from ...screens.whereabouts import Whereabouts
from ..together.attendance import Person
from ..together.school_class import SchoolClass
from ..together.tables import Table
from ..together.vote import Vote
from .lobby import Lobby, WaitingTable
from .notices import page_notices
from .shared_game import SharedGame
from .vote import VoteScreen
from .waiting import paused, seat_offered

ENTER_LOBBY = "together"
Overlay = VoteScreen | Lobby | WaitingTable | SharedGame


class _Due(NamedTuple):
    """What belongs on the screen. `which` tells one vote, or one game, from the next."""

    kind: Literal["paused", "app", "vote", "table", "offer", "lobby"]
    which: object = None


class _Turn(NamedTuple):
    """Who has taken a shared tablet to answer which question."""

    question: tuple[str, int]
    voter: Person


class Tablet:
    def __init__(self, school_class: SchoolClass, app: App, page: str, device: str, is_in_lobby: bool) -> None:
        self.app, self.page, self.device = app, page, device
        self.is_in_lobby = is_in_lobby and school_class.has_teacher
        self.last_tap = time.monotonic()  # or the moment that brought something new to answer
        self.review_mark: Bookmark | None = None  # of a shared game's review, while its table is not on the screen
        self._class = school_class
        self._times_changed = 0  # from one child to another, by no tap on this page
        self._shown = _Due("app")
        self._overlay: Overlay | None = None
        self._is_back = False  # in the app, whose last frames were played before it was covered
        self._topic = ""
        self._turn: _Turn | None = None
        self._table_number = 0
        self._notices: dict[str, dict[str, object]] = {}  # by language
        self._addressed: Person | None = None  # the child whose language a vote or a table was last shown in

    @property
    def session(self) -> Session:
        return self.app.session

    @property
    def person(self) -> Person:
        return Person.at(self.device, self.session.learner)

    @property
    def _company(self) -> tuple[Person, ...]:
        return self._class.attendance.company(self.device)

    @property
    def door(self) -> SignIn | None:
        return self.app.screen if isinstance(self.app.screen, SignIn) else None

    @property
    def is_signed_in(self) -> bool:
        """Also while a partner is signing in."""
        return self.door is None or self.door.can_return

    @property
    def seconds_still(self) -> float:
        """For how long the child could have tapped, and has not."""
        could_tap = self._shown == self._due() and self._shown.kind != "paused"
        return time.monotonic() - self.last_tap if could_tap else 0

    def whereabouts(self) -> Whereabouts:
        return (self._overlay or self.app).whereabouts()

    def bookmark(self) -> Bookmark:
        return {**self.app.bookmark(), "lobby": self.is_in_lobby, "device": self.device, "review": self._review}

    @property
    def _review(self) -> Bookmark | None:
        review = self._overlay.review if isinstance(self._overlay, SharedGame) else None
        return review.bookmark() if review else self.review_mark

    def pass_to(self, learner: Learner) -> None:
        """A partner who is signing in is not disturbed."""
        self.session.learner = learner
        if self.door is None:
            self.app.open()
            self._times_changed += 1

    def sign_out(self, reason: str = "") -> None:
        self.app.sign_out(reason)
        self.is_in_lobby = False
        self._times_changed += 1

    def _voter(self, vote: Vote) -> Person | None:
        """None until one of several children has taken the tablet."""
        company, turn = self._company, self._turn
        if len(company) == 1:
            return company[0]
        return turn.voter if turn and turn.question == (vote.lesson.id, vote.number) and turn.voter in company else None

    def _table(self) -> Table | None:
        """A child whose own tablet has failed may bring a seat at a second table. Then it is the one that waits."""
        places = [place for each in self._company if (place := self._class.tables.place_of(each))]
        places.sort(key=lambda place: (place.table.asked != place.seat, place.table.number != self._table_number))
        return places[0].table if places else None

    def _due(self) -> _Due:
        school_class, company, vote = self._class, self._company, self._class.vote
        if school_class.is_paused:
            return _Due("paused")
        if self.app.is_at_door:
            return _Due("app", self._times_changed)
        if vote:
            return _Due("vote", (vote.beat, self._voter(vote)))
        if table := self._table():
            return _Due(
                "table", (table.number, table.match and table.match.record.seed, table.seats_of(company), company)
            )
        if offered := school_class.tables.offered_to(company):
            return _Due("offer", offered)
        return _Due("lobby", company) if self.is_in_lobby else _Due("app", self._times_changed)

    def cue(self) -> Cue:
        due = self._due()
        if self._overlay and due == self._shown:
            return Cue(due, self._overlay.cue())
        return Cue(due, self.door.cue() if self.door else self.session.learner)

    def catch_up(self) -> None:
        if (due := self._due()) != self._shown:
            self.review_mark = self._review
            self._overlay = self._overlay_for(due)
            self._is_back = self._shown.kind != "app"
            if self._is_back:
                self.app.put_down()
            if due.kind in ("app", "lobby"):
                self._addressed = None
                self.app.follow_language()
            self._shown, self.last_tap = due, time.monotonic()
        if self._overlay:
            self._overlay.catch_up()
            before, self._topic = self._topic, self._overlay.whereabouts().topic
            if self._topic and not before:  # their turn has only just come
                self.last_tap = time.monotonic()
        if due.kind != "app" and not self.app.is_at_door:
            self._addressed = self._whose_turn() or self._addressed
            self.session.speak(self.session.language_of(self._listener))

    def _whose_turn(self) -> Person | None:
        """Among the children at this tablet."""
        if isinstance(self._overlay, VoteScreen):
            return self._overlay.addressed
        if not isinstance(self._overlay, SharedGame):
            return None
        table, review = self._class.tables.all[self._table_number], self._overlay.review
        seat = review.seat if review else table.asked
        asked = None if seat is None else table.children.get(seat)
        return asked if asked in self._company else None

    @property
    def _listener(self) -> Learner:
        """Whose language is spoken, and who chooses another."""
        addressed = self._addressed
        return addressed.learner if addressed and addressed in self._company else self.session.learner

    def _overlay_for(self, due: _Due) -> Overlay | None:
        session, school_class, company = self.session, self._class, self._company
        if due.kind == "vote" and (vote := school_class.vote):
            return VoteScreen(session, school_class, self.device, self._voter(vote), vote)
        if due.kind == "table" and (table := self._table()):
            self._table_number = table.number
            if table.match is None:
                return WaitingTable(session, school_class.tables, company, table)
            has_just_come = self._shown.kind in ("app", "lobby", "offer")
            game = SharedGame(session, school_class, company, table, has_just_come)
            if game.review:
                game.review.resume(self.review_mark)
            return game
        return Lobby(session, school_class.tables, company) if due.kind == "lobby" else None

    def clear_frames(self) -> None:
        self._is_back = False
        if self._overlay:
            self._overlay.clear_frames()

    def act(self, verb: str, value: str) -> None:
        self.last_tap = time.monotonic()
        if verb == LANGUAGE:
            self.app.choose_language(value, self._listener)
            if self._overlay:
                self._overlay.act(verb, value)  # like any tap, it ends Robin's remark on the last
        elif self._overlay:
            self._act_on(self._overlay, verb, value)
        elif self._shown.kind == "offer":
            self._answer_offer(verb)
        elif self._shown.kind == "app" and self.app.is_on_map and verb == ENTER_LOBBY:
            self.is_in_lobby = self._class.has_teacher
        elif self._shown.kind == "app":
            was_at_door = self.app.is_at_door
            self.app.act(verb, value)
            if was_at_door and not self.app.is_at_door:
                self._hand_to(self.person)

    def _act_on(self, overlay: Overlay, verb: str, value: str) -> None:
        match overlay, overlay.act(verb, value):
            case Lobby(), True:
                self.is_in_lobby = False
            case VoteScreen() | SharedGame(), True:
                self.app.open(DOOR)
            case VoteScreen(), Person() as partner:
                self._hand_to(partner)

    def _hand_to(self, voter: Person) -> None:
        vote = self._class.vote
        self._turn = _Turn((vote.lesson.id, vote.number), voter) if vote else None

    def _answer_offer(self, verb: str) -> None:
        tables = self._class.tables
        offered = tables.offered_to(self._company)
        if verb == "take-back":
            tables.take_back(offered)
        elif verb == "leave-to-robot":
            tables.get_up(*(each.id for each in offered), by_choice=True)

    def scene(self) -> Scene:
        if (code := self.session.messages.code) not in self._notices:
            self._notices[code] = page_notices(self.session.messages)
        return with_wording(self._scene(), self.session, self._notices[code])

    def _scene(self) -> Scene:
        if self._overlay:
            return self._overlay.scene()
        if self._shown.kind == "paused":
            return paused(self.session)
        if self._shown.kind == "offer":
            return seat_offered(self.session, self._class.tables.offered_to(self._company))
        scene = self.app.scene()
        return replace(scene, frames=(), sound="") if self._is_back else scene
