"""Who is here, and who shares which tablet. A child is at one tablet, in all its tabs."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from ....pages.scene import Bookmark
from ...progress.store import Learner
from ...screens.session import GUEST, Session
from ...screens.sign_in import SignIn
from ...screens.whereabouts import Whereabouts


@dataclass(frozen=True)
class Person:
    """A child of the class list, or the guest of one tablet."""

    id: str
    learner: Learner = field(compare=False)

    @classmethod
    def at(cls, device: str, learner: Learner) -> "Person":
        """A device's id opens its children's seats, so no other page may learn it."""
        is_guest = learner == GUEST
        return cls("guest:" + hashlib.sha256(device.encode()).hexdigest()[:12] if is_guest else learner.id, learner)


class OpenTablet(Protocol):
    """What the class knows of a pupil's page."""

    page: str
    device: str
    last_tap: float

    @property
    def session(self) -> Session: ...

    @property
    def person(self) -> Person:
        """Whose stars it shows."""

    @property
    def door(self) -> SignIn | None:
        """While the sign-in is on the screen."""

    @property
    def is_signed_in(self) -> bool: ...

    @property
    def seconds_still(self) -> float: ...

    def bookmark(self) -> Bookmark: ...

    def whereabouts(self) -> Whereabouts: ...

    def pass_to(self, learner: Learner) -> None: ...

    def sign_out(self, reason: str) -> None: ...


class Attendance:
    def __init__(self) -> None:
        self.tablets: dict[str, OpenTablet] = {}  # by page
        self.devices: dict[str, str] = {}  # by id, of all who have come today. It is empty for one who has signed out
        self.present: Mapping[str, OpenTablet] = {}  # by id, with the tab that was tapped last
        self.wrong_tries: defaultdict[str, dict[str, int]] = defaultdict(dict)  # by device and id
        self._companies: dict[str, tuple[Person, ...]] = {}  # by device
        self._opened_at = time.monotonic()
        self._left_at: dict[str, float] = {}

    @property
    def signed_in(self) -> list[OpenTablet]:
        return [tablet for tablet in self.tablets.values() if tablet.is_signed_in]

    def company(self, device: str) -> tuple[Person, ...]:
        return self._companies.get(device, ())

    def leave(self, page: str) -> None:
        del self.tablets[page]

    def join(self, person: Person, device: str) -> None:
        if self.devices.get(person.id) != device:
            self.sign_out(person.id)
            self.devices[person.id] = device
            self._companies[device] = (*self.company(device), person)

    def sign_out(self, person_id: str) -> None:
        if device := self.devices.get(person_id):
            self.devices[person_id] = ""
            self._companies[device] = tuple(each for each in self.company(device) if each.id != person_id)

    def forget(self, person_id: str) -> None:
        self.sign_out(person_id)
        self.devices.pop(person_id, None)

    def settle(self) -> None:
        """A page whose child has gone goes on with a partner, or else back to the sign-in."""
        for tablet in self.signed_in:
            if tablet.person in (company := self.company(tablet.device)):
                continue
            if company:
                tablet.pass_to(company[0].learner)
            else:
                tablet.sign_out("together.moved" if self.devices.get(tablet.person.id) else "together.signed_out")
        tablets = sorted(self.signed_in, key=lambda tablet: tablet.last_tap)
        present = {person.id: tablet for tablet in tablets for person in self.company(tablet.device)}
        self._left_at |= dict.fromkeys(self.present.keys() - present, time.monotonic())
        self.present = present

    def seconds_away(self, person_id: str) -> float:
        return 0 if person_id in self.present else time.monotonic() - self._left_at.get(person_id, self._opened_at)
