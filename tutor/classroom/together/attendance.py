"""Who is here, and on which device each sign is."""

import hashlib
import time
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from ...progress.store import Learner
from ...screens.session import GUEST, Session
from ...screens.whereabouts import Whereabouts

_SECONDS_TO_RELOAD = 15
_SECONDS_REMEMBERED = 60  # longer than anybody waits for a page that has gone


@dataclass(frozen=True)
class Person:
    """Whoever is signed in at one page. `page` and `device` open their seat, so no other page may learn them."""

    learner: Learner
    page: str
    device: str

    @cached_property
    def id(self) -> str:
        if self.learner == GUEST:
            return "guest:" + hashlib.sha256(self.page.encode()).hexdigest()[:12]
        return self.learner.id


class Holder(NamedTuple):
    """Where a sign was used last."""

    page: str
    device: str


class OpenTablet(Protocol):
    """What the class knows of a pupil's page."""

    session: Session
    person: Person
    is_in_lobby: bool
    last_tap: float

    @property
    def is_signed_in(self) -> bool: ...

    @property
    def is_signing_in(self) -> bool: ...

    @property
    def seconds_still(self) -> float: ...

    def whereabouts(self) -> Whereabouts: ...

    def sign_out(self, reason: str) -> None: ...


class Attendance:
    def __init__(self) -> None:
        self.tablets: dict[str, OpenTablet] = {}  # by page
        self.holders: dict[str, Holder] = {}  # by learners' ids
        self._opened_at = time.monotonic()
        self._left_at: dict[str, float] = {}

    @property
    def signed_in(self) -> list[OpenTablet]:
        return [tablet for tablet in self.tablets.values() if tablet.is_signed_in]

    def arrive(self, tablet: OpenTablet) -> None:
        self.tablets[tablet.person.page] = tablet

    def leave(self, page: str) -> None:
        del self.tablets[page]
        recent = {other: at for other, at in self._left_at.items() if self.seconds_away(other) < _SECONDS_REMEMBERED}
        self._left_at = {**recent, page: time.monotonic()}

    def seconds_away(self, page: str) -> float:
        return 0 if page in self.tablets else time.monotonic() - self._left_at.get(page, self._opened_at)

    def has_sign(self, person: Person) -> bool:
        """A guest needs none."""
        holder = self.holders.get(person.id)
        return person.learner == GUEST or (holder is not None and holder.device == person.device)

    def hand_sign_to(self, person: Person) -> None:
        self.holders[person.id] = Holder(person.page, person.device)

    def is_held_elsewhere(self, person: Person, has_waited: bool) -> bool:
        """Whether another device is using this sign. Who `has_waited` for it must not slip in while that reloads."""
        holder = self.holders.get(person.id)
        if holder is None or holder.device == person.device:
            return False
        users = (tablet.person for tablet in self.signed_in)
        is_in_use = any(user.id == person.id and user.device == holder.device for user in users)
        is_reloading = holder.page not in self.tablets and self.seconds_away(holder.page) < _SECONDS_TO_RELOAD
        return is_in_use or (has_waited and is_reloading)
