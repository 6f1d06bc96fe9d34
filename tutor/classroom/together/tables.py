"""The tables at which children play each other."""

import math
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ....engine import Move, Rules
from ...screens.play.match import CHILD, USUAL_BOT, Match, Setup, fresh_seed
from .attendance import Attendance, Person

USUAL_TABLE = 4  # seats, when the teacher seats the class
FEWEST_CHILDREN = 2  # for a table's first game; a lone child has the robots of the app
_SECONDS_KEPT = 30  # between games, a seat is kept so long for a tablet that has gone


class Chair(NamedTuple):
    """A robot plays it unless it is taken. An owner who has got up may come back."""

    owner: Person | None = None
    is_taken: bool = False
    is_ready: bool = False  # for the next game

    @property
    def child(self) -> Person | None:
        """Who sits here now."""
        return self.owner if self.is_taken else None


@dataclass(frozen=True, eq=False)
class Table:
    """Replaced and never changed, so that a page can tell whether it is the one that it shows."""

    number: int
    chairs: tuple[Chair, ...]
    match: Match | None = None

    @property
    def children(self) -> dict[int, Person]:
        return {seat: chair.child for seat, chair in enumerate(self.chairs) if chair.child}

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(CHILD if chair.is_taken else USUAL_BOT for chair in self.chairs)

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.game.winner is None

    @property
    def asked(self) -> int | None:
        """The seat whose child is to move."""
        return self.match.game.to_move if self.match and self.match.waits_for_child else None

    @property
    def may_start(self) -> bool:
        return not self.is_playing and (self.match is not None or len(self.children) >= FEWEST_CHILDREN)

    def with_chair(self, seat: int, chair: Chair) -> "Table":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))


class Place(NamedTuple):
    table: Table
    seat: int

    @property
    def chair(self) -> Chair:
        return self.table.chairs[self.seat]


class Tables:
    """It ignores what does not fit the moment."""

    def __init__(self, rules: Rules, attendance: Attendance) -> None:
        self.rules = rules
        self._attendance = attendance
        self.all: Mapping[int, Table] = {}
        self.places: Mapping[str, Place] = {}  # by their owners' ids

    def place_of(self, person: Person) -> Place | None:
        """The seat that this page may see and play."""
        place = self._own_place(person)
        return place if place and place.chair.is_taken else None

    def is_seated_elsewhere(self, person: Person) -> bool:
        place = self.places.get(person.id)
        return place is not None and place.chair.is_taken and not self._own_place(person)

    def has_robot_elsewhere(self, person: Person) -> bool:
        """A robot plays on for them, in a seat that another tablet opens."""
        place = self.places.get(person.id)
        return place is not None and place.table.is_playing and not place.chair.is_taken and not self._own_place(person)

    def free_seat(self, table: Table, person: Person) -> int | None:
        """Once the cards are dealt, only their own: any other would show them a second hand."""
        if table.match:
            place = self._own_place(person)
            return place.seat if place and place.table.number == table.number else None
        free = next((seat for seat, chair in enumerate(table.chairs) if not chair.is_taken), len(table.chairs))
        return free if free < self.rules.max_players else None

    def _own_place(self, person: Person) -> Place | None:
        """A sign alone opens no seat, as anybody can tap it."""
        place = self.places.get(person.id)
        owner = place and place.chair.owner
        if owner and (owner.page == person.page or (owner.device == person.device and self._is_away(owner))):
            return place
        return None

    def _is_away(self, person: Person) -> bool:
        return person.page not in self._attendance.tablets

    def sit(self, person: Person, number: int | None) -> None:
        """At that table, or with None at a new one."""
        table = self._new_table([Chair()] * self.rules.min_players) if number is None else self.all.get(number)
        if table and not self._is_seated(person) and (seat := self.free_seat(table, person)) is not None:
            self.forget(person.id)
            self.put(self.all.get(table.number, table).with_chair(seat, Chair(person, is_taken=True)))

    def _is_seated(self, person: Person) -> bool:
        return person.id in self.places and self.places[person.id].chair.is_taken

    def move_to(self, person: Person) -> None:
        """Their seat is now played on this page."""
        if place := self.places.get(person.id):
            self._rechair(place, place.chair._replace(owner=person, is_taken=True))

    def hand_on(self, guest_id: str, person: Person) -> None:
        """A guest who has signed in keeps their seat, unless the sign has one."""
        if (place := self.places.get(guest_id)) and person.id not in self.places:
            self._rechair(place, place.chair._replace(owner=person))

    def settle(self) -> None:
        """The seat of a closed tab goes to the tab of that device in which its child has signed in again."""
        for tablet in self._attendance.signed_in if self.places else ():
            place = self.place_of(tablet.person)
            if place and place.chair.owner != tablet.person:
                self.move_to(tablet.person)

    def get_up(self, person_id: str) -> None:
        if place := self.places.get(person_id):
            self._rechair(place, Chair(place.chair.owner if place.table.match else None))

    def forget(self, person_id: str) -> None:
        if place := self.places.get(person_id):
            self._rechair(place, Chair())

    def get_ready(self, person: Person) -> None:
        if (place := self.place_of(person)) and place.table.may_start:
            self._rechair(place, place.chair._replace(is_ready=True))

    def add_robot(self, person: Person) -> None:
        place = self.place_of(person)
        if place and not place.table.match and len(place.table.chairs) < self.rules.max_players:
            self.put(replace(place.table, chairs=(*place.table.chairs, Chair())))

    def remove_robot(self, person: Person) -> None:
        if (place := self.place_of(person)) and (seat := self.spare_seat(place.table)) is not None:
            self.put(replace(place.table, chairs=(*place.table.chairs[:seat], *place.table.chairs[seat + 1 :])))

    def spare_seat(self, table: Table) -> int | None:
        """The last robot's, if the table can do without it."""
        if table.match or len(table.chairs) <= self.rules.min_players:
            return None
        return max(set(range(len(table.chairs))) - set(table.children), default=None)

    def play(self, person: Person, move: Move) -> None:
        """Raises `IllegalMove`."""
        place = self.place_of(person)
        if place and place.table.match and place.table.asked == place.seat:
            self.put(replace(place.table, match=place.table.match.after([move])))

    @property
    def waiting_for_robots(self) -> dict[int, Match]:
        """By table."""
        matches = {number: table.match for number, table in self.all.items() if table.match}
        return {number: match for number, match in matches.items() if match.waits_for_robots}

    def add_robots_moves(self, number: int, match: Match, moves: Iterable[Move]) -> None:
        """Not if the table has changed while they thought about this match."""
        if number in self.all and self.all[number].match is match:
            self.put(replace(self.all[number], match=match.after(moves)))

    @property
    def playing(self) -> set[str]:
        """The ids of the children who are in a game."""
        return {child.id for table in self.all.values() if table.is_playing for child in table.children.values()}

    def seat(self, people: list[Person]) -> None:
        """By lot, at tables as even as can be. Their games begin at once."""
        size = max(self.rules.min_players, min(USUAL_TABLE, self.rules.max_players))
        random.SystemRandom().shuffle(people)
        leaving = {person.id for person in people}
        # All at once, or a table would begin its game when its last unready child is taken away.
        self._set(
            replace(table, chairs=tuple(Chair() if _is_of(chair, leaving) else chair for chair in table.chairs))
            for table in self.all.values()
        )
        groups = math.ceil(len(people) / size)
        for group in range(groups):
            chairs = [Chair(person, is_taken=True) for person in people[group::groups]]
            self.put(self._dealt(self._new_table([*chairs, *[Chair()] * (size - len(chairs))])))

    def free_abandoned_seats(self) -> None:
        """Or a tablet that has gone would keep the others from their next game for ever."""
        waiting = [child for table in self.all.values() if not table.is_playing for child in table.children.values()]
        for child in waiting:
            if self._attendance.seconds_away(child.page) > _SECONDS_KEPT:
                self.get_up(child.id)

    def clear(self) -> None:
        self._set([])

    def put(self, table: Table) -> None:
        """Deals when all are ready."""
        if table.children and table.may_start and all(chair.is_ready for chair in table.chairs if chair.is_taken):
            table = self._dealt(table)
        if table.match and table.is_playing and table.match.setup.seats != table.players:
            setup = replace(table.match.setup, seats=table.players)
            table = replace(table, match=replace(table.match, setup=setup))
        self._set({**self.all, table.number: table}.values())

    def _rechair(self, place: Place, chair: Chair) -> None:
        self.put(place.table.with_chair(place.seat, chair))

    def _new_table(self, chairs: list[Chair]) -> Table:
        return Table(next(number for number in count(1) if number not in self.all), tuple(chairs))

    def _dealt(self, table: Table) -> Table:
        setup = replace(Setup.usual(self.rules), seats=table.players)
        first = table.match.next_first if table.match else setup.first_child
        chairs = tuple(chair._replace(is_ready=False) for chair in table.chairs)
        return Table(table.number, chairs, Match.new(self.rules, setup, fresh_seed(), first))

    def _set(self, tables: Iterable[Table]) -> None:
        """A table without children is cleared away."""
        self.all = {table.number: table for table in sorted(tables, key=lambda each: each.number) if table.children}
        self.places = {
            chair.owner.id: Place(table, seat)
            for table in self.all.values()
            for seat, chair in enumerate(table.chairs)
            if chair.owner
        }


def _is_of(chair: Chair, ids: set[str]) -> bool:
    return chair.owner is not None and chair.owner.id in ids
