"""Who is here, and what they are doing."""

import hashlib
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ...progress.store import Learner, Progress
from ...screens.session import GUEST

Activity = Literal["door", "map", "lesson", "practice", "play", "lobby", "table", "vote", "elsewhere"]
SLIPS_UNTIL_STUCK = 2
SECONDS_UNTIL_STUCK = 60
_SECONDS_TO_RELOAD = 15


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


class Whereabouts(NamedTuple):
    activity: Activity
    title: str = ""  # of the lesson
    topic: str = ""  # of the question that is open
    is_struggling: bool = False  # by wrong answers, or by needing the last hint


class Presence(NamedTuple):
    person: Person
    whereabouts: Whereabouts
    since: float  # the last tap
    guest: Progress  # where the page keeps a guest's answers

    @property
    def hesitates(self) -> bool:
        return bool(self.whereabouts.topic) and time.monotonic() - self.since > SECONDS_UNTIL_STUCK


class Roll:
    """Its mappings are replaced and never changed, so that any thread may read them."""

    def __init__(self) -> None:
        self.pages: Mapping[str, Presence] = {}  # the open ones
        self.holders: Mapping[str, Holder] = {}  # by people's ids
        self._opened_at = time.monotonic()
        self._left_at: dict[str, float] = {}

    @property
    def signed_in(self) -> list[Presence]:
        return [each for each in self.pages.values() if each.whereabouts.activity != "door"]

    @property
    def people(self) -> dict[str, Presence]:
        """By id, without the pages that wait for their sign. Somebody with two tabs is at the one tapped last."""
        admitted = (each for each in self.signed_in if each.whereabouts.activity != "elsewhere")
        return {each.person.id: each for each in sorted(admitted, key=lambda each: each.since)}

    def is_holder(self, person: Person) -> bool:
        holder = self.holders.get(person.id)
        return holder is not None and holder.device == person.device

    def hand_sign_to(self, person: Person) -> None:
        self.holders = {**self.holders, person.id: Holder(person.page, person.device)}

    def forget_holder(self, person_id: str) -> None:
        self.holders = {other: holder for other, holder in self.holders.items() if other != person_id}

    def is_held_elsewhere(self, person: Person, has_waited: bool) -> bool:
        """Whether another device is using this sign. Who `has_waited` for it must not slip in while that reloads."""
        holder = self.holders.get(person.id)
        if holder is None or holder.device == person.device:
            return False
        is_in_use = any((each.person.id, each.person.device) == (person.id, holder.device) for each in self.signed_in)
        is_reloading = holder.page not in self.pages and self.seconds_away(holder.page) < _SECONDS_TO_RELOAD
        return is_in_use or (has_waited and is_reloading)

    def note(self, presence: Presence) -> None:
        self.pages = {**self.pages, presence.person.page: presence}
        self._left_at.pop(presence.person.page, None)

    def note_gone(self, page: str) -> None:
        self.pages = {other: presence for other, presence in self.pages.items() if other != page}
        self._left_at[page] = time.monotonic()

    def seconds_away(self, page: str) -> float:
        return 0 if page in self.pages else time.monotonic() - self._left_at.get(page, self._opened_at)
