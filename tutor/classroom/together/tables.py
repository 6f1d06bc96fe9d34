"""The tables at which children play each other."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from ....engine import Move, Rules
from ...screens.play.match import CHILD, USUAL_BOT, Match, Setup, fresh_seed
from .attendance import Person

USUAL_TABLE = 4  # seats, when the teacher seats the class
FEWEST_CHILDREN = 2  # for a table's first game; a lone child has the robots of the app
_SECONDS_KEPT = 30  # between games, a seat is kept so long for a tablet that has gone


class Chair(NamedTuple):
    """A robot plays it unless it is taken. An owner who has got up may come back."""

    owner: Person | None = None
    is_taken: bool = False
    is_ready: bool = False  # for the next game
    is_offered: bool = False  # back to its owner, who did not choose to get up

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
    stood_in: frozenset[int] = frozenset()  # the indexes of robots' moves, which no child's review may blame them for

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

    @property
    def winner(self) -> Person | None:
        """None for a robot too."""
        seat = self.match.game.winner if self.match else None
        return None if seat is None else self.chairs[seat].child

    def seats_of(self, company: Sequence[Person]) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.child in company)

    def with_chair(self, seat: int, chair: Chair) -> "Table":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))


class Place(NamedTuple):
    table: Table
    seat: int

    @property
    def chair(self) -> Chair:
        return self.table.chairs[self.seat]


class Tables:
    """It ignores what does not fit the moment. A `company` is the children of one tablet, who sit at one table."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.all: Mapping[int, Table] = {}
        self.places: Mapping[str, Place] = {}  # by their owners' ids
        self.wins: Counter[str] = Counter()  # today's, by id

    def place_of(self, person: Person) -> Place | None:
        """Where they sit now."""
        place = self.places.get(person.id)
        return place if place and place.chair.is_taken else None

    def offered_to(self, company: Sequence[Person]) -> list[Person]:
        return [each for each in company if each.id in self.places and self.places[each.id].chair.is_offered]

    def _kept_for(self, company: Sequence[Person], table: Table) -> list[int]:
        return [seat for seat, chair in enumerate(table.chairs) if chair.owner in company and not chair.is_taken]

    def has_room(self, table: Table, company: Sequence[Person]) -> bool:
        """Once the cards are dealt, only in their own seats: any other would show them a second hand."""
        if table.match:
            return bool(self._kept_for(company, table))
        return len(table.children) + len(company) <= self.rules.max_players

    def sit(self, company: Sequence[Person], number: int | None) -> None:
        """At that table, or with None at a new one."""
        standing = [each for each in company if not self.place_of(each)]
        table = self._new_table([Chair()] * self.rules.min_players) if number is None else self.all.get(number)
        if not (table and self.has_room(table, standing)):
            return
        if table.match:
            self.take_back([each for seat in self._kept_for(standing, table) if (each := table.chairs[seat].owner)])
            return
        self._clear_away(standing)
        for person in standing:
            free = next((seat for seat, chair in enumerate(table.chairs) if not chair.is_taken), len(table.chairs))
            table = table.with_chair(free, Chair(person, is_taken=True))
        self.put(table)

    def take_back(self, people: Iterable[Person]) -> None:
        """Their own seats, from the robots."""
        self._rechair([each.id for each in people], lambda place: Chair(place.chair.owner, is_taken=True))

    def hand_on(self, guest_id: str, person: Person) -> None:
        """A guest who has signed in keeps their seat, unless the sign has one."""
        if person.id not in self.places:
            self._rechair([guest_id], lambda place: place.chair._replace(owner=person))
        self.wins += Counter({person.id: self.wins[guest_id]})

    def get_up(self, *ids: str, by_choice: bool = False) -> None:
        """Once the cards are dealt, the seats stay theirs."""

        def left(place: Place) -> Chair:
            return Chair(place.chair.owner, is_offered=not by_choice) if place.table.match else Chair()

        self._rechair(ids, left)

    def forget(self, person_id: str) -> None:
        self._rechair([person_id], lambda _: Chair())
        self.wins.pop(person_id, None)

    def get_ready(self, people: Iterable[Person], is_ready: bool = True) -> None:
        ids = [each.id for each in people if (place := self.place_of(each)) and place.table.may_start]
        self._rechair(ids, lambda place: place.chair._replace(is_ready=is_ready))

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
            table, after = self.all[number], match.after(moves)
            added = range(len(match.played), len(after.played))
            by_robots = {index for index in added if after.played[index].before.to_move not in table.children}
            self.put(replace(table, match=after, stood_in=table.stood_in | by_robots))

    def _robots_seats_beside(self, company: Sequence[Person]) -> list[Place] | None:
        """Those that were never a child's, where one of the company is playing. None if none of them is."""
        table = next(
            (place.table for each in company if (place := self.place_of(each)) and place.table.is_playing), None
        )
        if table is None:
            return None
        return [Place(table, seat) for seat, chair in enumerate(table.chairs) if not chair.owner]

    def seatable(self, company: Sequence[Person]) -> list[Person]:
        """A tablet shows one table, so who comes late to a partner's game can only take over from a robot there."""
        standing = [each for each in company if not ((place := self.place_of(each)) and place.table.is_playing)]
        beside = self._robots_seats_beside(company)
        return standing if beside is None else standing[: len(beside)]

    def seat(self, companies: Sequence[Sequence[Person]]) -> None:
        """Their games begin at once."""
        size = max(self.rules.min_players, min(USUAL_TABLE, self.rules.max_players))
        groups = []
        for company in companies:
            people, beside = self.seatable(company), self._robots_seats_beside(company)
            if beside is None:
                groups.append(people)
            for person, (table, seat) in zip(people, beside or (), strict=False):
                self._clear_away([person])
                self.put(self.all[table.number].with_chair(seat, Chair(person, is_taken=True)))
        self._clear_away([person for group in groups for person in group])
        for people in _drawn_by_lot(groups, size):
            chairs = [Chair(person, is_taken=True) for person in people]
            self.put(self._dealt(self._new_table([*chairs, *[Chair()] * (size - len(chairs))])))

    def _clear_away(self, people: Sequence[Person]) -> None:
        self._rechair([each.id for each in people], lambda _: Chair())

    def free_abandoned_seats(self, seconds_away: Callable[[str], float]) -> None:
        """Or a tablet that has gone would keep the others from their next game for ever."""
        waiting = [child for table in self.all.values() if not table.is_playing for child in table.children.values()]
        self.get_up(*(child.id for child in waiting if seconds_away(child.id) > _SECONDS_KEPT))

    def clear(self) -> None:
        self._set([])

    def put(self, table: Table) -> None:
        """Deals when all are ready."""
        if table.children and table.may_start and all(chair.is_ready for chair in table.chairs if chair.is_taken):
            table = self._dealt(table)
        if table.match and table.is_playing and table.match.setup.seats != table.players:
            setup = replace(table.match.setup, seats=table.players)
            table = replace(table, match=replace(table.match, setup=setup))
        before = self.all.get(table.number)
        if before and before.is_playing and table.winner:
            self.wins[table.winner.id] += 1
        self._set({**self.all, table.number: table}.values())

    def _rechair(self, ids: Iterable[str], chair_for: Callable[[Place], Chair]) -> None:
        """All at once, or a table would begin its game when the first of them is taken away."""
        changed: dict[int, Table] = {}
        for place in (self.places[each] for each in ids if each in self.places):
            table = changed.get(place.table.number, place.table)
            changed[table.number] = table.with_chair(place.seat, chair_for(place))
        for table in changed.values():
            self.put(table)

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


def _drawn_by_lot(groups: Sequence[list[Person]], size: int) -> list[list[Person]]:
    """At tables as even as can be, with no group parted."""
    tables: list[list[Person]] = [[] for _ in range(math.ceil(sum(map(len, groups)) / size))]
    for group in sorted(random.SystemRandom().sample(groups, len(groups)), key=len, reverse=True):
        emptiest = min(tables, key=len)
        if emptiest and len(emptiest) + len(group) > size:
            tables.append(list(group))
        else:
            emptiest += group
    return [table for table in tables if table]
