"""Finding a table, and waiting at it until all are ready."""

from collections.abc import Sequence

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Paw, Scene
from ...screens.furniture import backdrop, lines, page, robin_says, top_bar, worded_tool
from ...screens.session import Session
from ...screens.whereabouts import Whereabouts
from ..together.attendance import Person
from ..together.tables import Table, Tables
from .badges import ROBOT, sitter, sitters_name, sitters_tag, stool, your_dogs


class Lobby:
    """The children of one tablet sit down together."""

    def __init__(self, session: Session, tables: Tables, company: Sequence[Person]) -> None:
        self.session, self._company, self._tables = session, company, tables
        self._offered: list[int] = []  # in the order of coming up, so that a new table moves none from under a finger

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("lobby")

    def _open_tables(self) -> dict[int, Table]:
        tables = self._tables.all.values()
        return {table.number: table for table in tables if self._tables.has_room(table, self._company)}

    def cue(self) -> Cue:
        return Cue(None, {number: table.chairs for number, table in self._open_tables().items()})

    def catch_up(self) -> None:
        tables = self._open_tables()
        self._offered = [number for number in dict.fromkeys([*self._offered, *tables]) if number in tables]

    def clear_frames(self) -> None:
        """It has none."""

    def act(self, verb: str, value: str) -> bool:
        """True when the child leaves."""
        numbers = {"new": None, **{str(number): number for number in self._offered}}
        if verb == "sit" and value in numbers:
            self._tables.sit(self._company, numbers[value])
        return verb == "leave-lobby"

    def scene(self) -> Scene:
        session, text = self.session, self.session.text
        back = button("round", "leave-lobby", glyph("map"), label=text("tutor.to_map"), back=True)
        tables = [self._table(self._tables.all[number]) for number in self._offered]
        main = text("together.find" if tables else "together.no_tables")
        bar = joined(backdrop(session), top_bar(session, text("together.title"), back))
        tools = [worded_tool("new", text("together.new_table"), "sit:new", main=not tables)]
        talk = robin_says(session, "plain", lines("", main), tools)
        html = page(session, "lobby.menu", bar, tag("div.tables", *tables), talk, {"data-phase": "lobby"})
        return Scene(html, main, paw="never" if tables else "later")

    def _table(self, table: Table) -> Html:
        session, taken = self.session, [chair for chair in table.chairs if chair.is_taken]
        taken.sort(key=lambda chair: not (chair.child and chair.child.learner.nickname))  # read as they are written
        names = [session.text("together.table", number=table.number), *(sitters_name(session, each) for each in taken)]
        sitters = (tag("span.sitter", sitter(session, each), sitters_tag(session, each)) for each in taken)
        free = tag("span.sitter.vacant", glyph("watch" if table.match else "new"))
        return button("open-table", f"sit:{table.number}", *sitters, free, label=session.messages.listed(names))


class WaitingTable:
    def __init__(self, session: Session, tables: Tables, company: Sequence[Person], table: Table) -> None:
        self.session, self._tables, self._table = session, tables, table
        self._seats = table.seats_of(company)
        self._people = [table.children[seat] for seat in self._seats]

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("table")

    def cue(self) -> Cue:
        return Cue(None, self._tables.all[self._table.number])

    def catch_up(self) -> None:
        self._table = self._tables.all[self._table.number]

    def clear_frames(self) -> None:
        """It has none."""

    def act(self, verb: str, value: str) -> None:
        match verb:
            case "get-up":
                self._tables.get_up(*(each.id for each in self._people), by_choice=True)
            case "ready":
                self._tables.get_ready(self._people)
            case "add":
                self._tables.add_robot(self._people[0])
            case "remove":
                self._tables.remove_robot(self._people[0])

    def scene(self) -> Scene:
        session, text, table = self.session, self.session.text, self._table
        is_asked = table.may_start and not all(table.chairs[seat].is_ready for seat in self._seats)
        main = text("play.ready" if is_asked else "together.wait" if table.may_start else "together.wait_for_friend")
        lead, picture = your_dogs(session, table, self._seats)
        tools = [worded_tool("watch", text("play.start"), "ready", main=True)] if is_asked else []
        chairs = [self._chair(each) for each in range(len(table.chairs))]
        if len(chairs) < self._tables.rules.max_players:
            chairs.append(button("stool.vacant", "add", ROBOT, glyph("new"), label=text("together.add_robot")))
        back = button("round", "get-up", glyph("leave"), label=text("together.get_up"))
        bar = joined(backdrop(session), top_bar(session, text("together.table", number=table.number), back))
        talk = robin_says(session, "plain", lines(lead, main, picture), tools)
        html = page(session, "lobby.menu", bar, tag("div.stools", *chairs), talk, {"data-phase": "seated"})
        paw: Paw = "later" if is_asked else "never"
        return Scene(html, session.narrator.joined([lead, main]), paw=paw)

    def _chair(self, seat: int) -> Html:
        session, table = self.session, self._table
        corner = glyph("tick", "ready") if table.chairs[seat].is_ready else Html()
        if seat == self._tables.spare_seat(table):
            corner = button("round", "remove", glyph("close"), label=session.text("together.remove_robot"))
        return stool(session, table, seat, seat in self._seats, corner)
