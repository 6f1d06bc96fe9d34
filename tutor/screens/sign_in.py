"""Signing in without typing: a child finds their sign and taps their password, or picks a new sign."""

import hashlib
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...pages.scene import Bookmark, Scene
from ..progress.class_list import give_password, namesakes, nickname
from ..progress.signs import PICTURES, PICTURES_IN_A_PASSWORD, PICTURES_IN_A_SIGN, SECRET_PICTURES
from ..progress.store import Learner
from .session import GUEST, Session
from .sign_in_scenes import SignInScenes
from .whereabouts import Whereabouts

DELETED = "tutor.deleted"
MOST_TRIES = 3  # at a password
Stage = Literal["who", "pick", "is-you", "password", "help", "remember", "was-guest", "together", "done"]


class Arrival(NamedTuple):
    learner: Learner
    was_the_guest: bool
    keeps_company: bool


class Doorkeeper:
    """Without a class there is no teacher to call, and a page has one child at a time."""

    is_in_class = False

    def __init__(self) -> None:
        self.wrong_tries: dict[str, int] = {}  # by learners' ids

    @property
    def company(self) -> Sequence[Learner]:
        """Who shares this tablet."""
        return ()

    def has_room_for(self, learner: Learner) -> bool:
        """Whether they are new to a company that they could join."""
        return False

    def arrive(self, arrival: Arrival) -> None:
        """The class hears of it."""

    def leave(self, learner: Learner) -> None:
        """The class hears of it."""


class SignIn:
    """Sets the session's learner. With `can_return`, whoever was here can also just go back.

    `reason` is the key of a text that tells a child who did not come here by themselves what has happened.
    """

    def __init__(
        self,
        session: Session,
        can_return: bool = False,
        bar_tool: str = "",
        reason: str = "",
        keeper: Doorkeeper | None = None,
    ) -> None:
        self.session, self.can_return, self.bar_tool, self.reason = session, can_return, bar_tool, reason
        self._keeper = keeper or Doorkeeper()
        self._begin()

    def _begin(self, stage: Stage = "who") -> None:
        self.stage = stage
        self.picked: tuple[str, ...] = ()  # of a new sign
        self._tapped: tuple[str, ...] = ()  # of a password
        self._typed = ""
        self.claimed: Learner | None = None  # whom the child may be, or from "remember" on, is
        self._was_the_guest: bool | None = None
        self._slip = ""  # the key of what Robin says about the last tap

    @property
    def asks_for(self) -> Learner | None:
        """Who has put up their hand for the teacher."""
        return self.claimed if self.stage == "help" else None

    @property
    def company(self) -> Sequence[Learner]:
        """They need no password at a page where one of them is signed in."""
        return self._keeper.company if self.can_return else ()

    def act(self, verb: str, value: str) -> bool:
        """True once somebody is signed in."""
        self._slip, claimed = "", self.claimed
        if claimed and claimed != GUEST and not self.session.saved.find(claimed.id):
            self._begin()
        elif self.stage == "who":
            self._choose(verb, value)
        elif self.stage == "pick":
            self._pick(verb, value)
        elif self.stage == "done":
            if verb == "back":
                self._begin()
        elif claimed:
            self._answer(claimed, verb, value)
        return self.stage == "done"

    def _choose(self, verb: str, value: str) -> None:
        partner = next((each for each in self.company if each.id == value), None)
        match verb:
            case "learner" if partner:
                self.session.learner, self.stage = partner, "done"
            case "learner" if learner := self.session.saved.find(value):
                self._claim(learner)
            case "leave" if partner:
                self._keeper.leave(partner)
            case "guest":
                self.session.guest.clear_lessons(GUEST)
                self._go_on(GUEST)
            case "back" if self.can_return:
                self.stage = "done"
            case "new":
                self._begin("pick")

    def _pick(self, verb: str, value: str) -> None:
        is_complete = len(self.picked) == PICTURES_IN_A_SIGN
        if verb == "picture" and value in PICTURES and not is_complete:
            self.picked = (*self.picked, value)
            # Mostly the owner is this very child, who forgot that they are not new.
            if owner := self.session.saved.find(Learner(self.picked).id):
                self.claimed, self.stage = owner, "is-you"
        elif verb == "enrol" and is_complete:
            self._typed = nickname(value)
            self._ask_or_enrol(namesakes(self.session.saved, self._typed))
        elif verb == "back":
            self.picked, self.stage = self.picked[:-1], "pick" if self.picked else "who"

    def _ask_or_enrol(self, others: Sequence[Learner]) -> None:
        """`others` have the name that was typed."""
        saved, learner = self.session.saved, Learner(self.picked, self._typed)
        if others:
            self.claimed, self.stage = others[0], "is-you"
        elif not learner.pictures or saved.find(learner.id):  # a classmate may have taken it a moment ago
            self._begin("pick")
            self._slip = "tutor.taken"
        else:
            saved.enrol(learner)
            self._was_the_guest = self.session.learner == GUEST and self._has_a_guest
            self.claimed = learner
            if self._keeper.is_in_class:
                self.let_in()
            else:
                self._go_on(learner)

    def _claim(self, learner: Learner) -> None:
        has_password, keeper = bool(self.session.saved.password(learner)), self._keeper
        self.claimed, self._tapped = learner, ()
        if not has_password and not keeper.is_in_class:
            self._go_on(learner)
        elif has_password and not (keeper.is_in_class and keeper.wrong_tries.get(learner.id, 0) >= MOST_TRIES):
            self.stage = "password"
        else:
            self.stage = "help"

    def _answer(self, claimed: Learner, verb: str, value: str) -> None:
        match self.stage, verb:
            case "is-you", "mine":
                self._claim(claimed)
            case "is-you", "not-mine":
                others = namesakes(self.session.saved, self._typed)
                self._ask_or_enrol(others[others.index(claimed) + 1 :] if claimed in others else [])
            case "password", "secret" if value in SECRET_PICTURES:
                self._tap(claimed, value)
            case "password", "forgot":
                self.stage = "help"
            case "password" | "help", "back":
                self._begin()
            case "remember", "go-on":
                self._go_on(claimed)
            case "was-guest", "yes" | "no":
                self._was_the_guest = verb == "yes"
                self._go_on(claimed)
            case "together", "yes" | "no":
                self._finish(claimed, keeps_company=verb == "yes")

    def _tap(self, learner: Learner, picture: str) -> None:
        """The order does not count, and a second tap takes a picture back."""
        self._tapped = () if picture in self._tapped else (*self._tapped, picture)
        if len(self._tapped) < PICTURES_IN_A_PASSWORD:
            return
        is_right, self._tapped = set(self._tapped) == set(self.session.saved.password(learner)), ()
        tries = self._keeper.wrong_tries
        if is_right:
            self._go_on(learner)
        else:
            tries[learner.id] = tries.get(learner.id, 0) + 1
            self._slip = "tutor.password_wrong"
            self.stage = "help" if tries[learner.id] >= MOST_TRIES else "password"

    def let_in(self) -> None:
        """With no password, which they are shown for the next time."""
        if self.claimed:
            give_password(self.session.saved, self.claimed)
            self.stage, self._slip = "remember", ""

    def send_back(self, reason: str) -> None:
        self._begin()
        self.reason = reason

    @property
    def _has_a_guest(self) -> bool:
        return GUEST in self.company or bool(self.session.guest.stars(GUEST) or self.session.guest.games(GUEST))

    @property
    def _partners(self) -> list[Learner]:
        return [each for each in self.company if not (each == GUEST and self._was_the_guest)]

    def _go_on(self, learner: Learner) -> None:
        """It is clear who they are."""
        self.claimed = learner
        self._keeper.wrong_tries.pop(learner.id, None)
        is_in_doubt = GUEST in self.company or self.session.guest.stars(GUEST)
        if self._was_the_guest is None and learner != GUEST and is_in_doubt:
            self.stage = "was-guest"
        elif self._keeper.has_room_for(learner) and self._partners:
            self.stage = "together"
        else:
            self._finish(learner, keeps_company=bool(self.company))

    def _finish(self, learner: Learner, keeps_company: bool) -> None:
        self.session.sign_in(learner, bool(self._was_the_guest))
        self._keeper.arrive(Arrival(learner, bool(self._was_the_guest), keeps_company))
        self.stage = "done"

    def cue(self) -> object:
        """All that others can change about it."""
        return self.stage, self.reason, self.company, self.stage == "who" and self.session.saved.learners()

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("door")

    def _handle(self, learner: Learner) -> str:
        """For a bookmark, which outlasts a deletion and must then name nobody."""
        return hashlib.sha256(f"{learner.id} {self.session.saved.enrolment(learner)}".encode()).hexdigest()[:12]

    def bookmark(self) -> Bookmark:
        claimed = self.claimed and self._handle(self.claimed)
        about = {"stage": self.stage, "picked": self.picked, "can_return": self.can_return}
        return {**about, "claimed": claimed, "was_the_guest": self._was_the_guest}

    def resume(self, bookmark: Bookmark) -> None:
        """A typed name is not kept, so that question goes back to the field."""
        known = (*self.session.saved.learners(), GUEST)
        claimed = next((each for each in known if self._handle(each) == bookmark.get("claimed")), None)
        self.can_return, self.picked = bookmark["can_return"], tuple(bookmark["picked"])
        if bookmark["stage"] == "pick" or (
            bookmark["stage"] == "is-you" and claimed and claimed.pictures != self.picked
        ):
            self.stage = "pick"
        elif claimed:
            self.stage, self.claimed, self._was_the_guest = bookmark["stage"], claimed, bookmark["was_the_guest"]

    def scene(self) -> Scene:
        scenes, claimed = SignInScenes(self.session, self._slip), self.claimed or GUEST
        match self.stage:
            case "who":
                return scenes.who(self.company, self.can_return, self.bar_tool, self.reason)
            case "pick":
                return scenes.pick(self.picked)
            case "is-you":
                return scenes.is_it_you(claimed)
            case "password":
                return scenes.password(claimed, self._tapped)
            case "help":
                return scenes.help(claimed, self._keeper.is_in_class)
            case "remember":
                return scenes.remember(claimed)
            case "was-guest":
                return scenes.was_the_guest()
            case "together":
                return scenes.together(claimed, self._partners)
        return scenes.done()
