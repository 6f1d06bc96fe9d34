"""Finding a table, and waiting at it until all are ready."""

from ....pages.glyphs import glyph
from ....pages.live import Cue
from ....pages.markup import Html, button, joined, tag
from ....pages.scene import Paw, Scene
from ...screens.furniture import backdrop, lines, page, robin_says, top_bar, worded_tool
from ...screens.session import Session
from ...screens.whereabouts import Whereabouts
from ..together.attendance import Person
from ..together.tables import Place, Table, Tables
from .badges import ROBOT, sitter, sitters_name, sitters_tag, stool, your_dog
from .waiting import robot_plays


class Lobby:
    def __init__(self, session: Session, tables: Tables, person: Person) -> None:
        self.session, self.person, self._tables = session, person, tables
        self._offered: list[int] = []  # in the order of coming up, so that a new table moves none from under a finger

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("lobby")

    @property
    def _has_robot_elsewhere(self) -> bool:
        """Their seat is still to be had, and any other would cost them that."""
        return self._tables.has_robot_elsewhere(self.person)

    def _open_tables(self) -> dict[int, Table]:
        tables = self._tables.all.values()
        return {table.number: table for table in tables if self._tables.free_seat(table, self.person) is not None}

    def cue(self) -> Cue:
        chairs = {number: table.chairs for number, table in self._open_tables().items()}
        return Cue(None, (chairs, self._has_robot_elsewhere))

    def catch_up(self) -> None:
        tables = self._open_tables()
        self._offered = [number for number in dict.fromkeys([*self._offered, *tables]) if number in tables]

    def clear_frames(self) -> None:
        """It has none."""

    def act(self, verb: str, value: str) -> bool:
        """True when the child leaves."""
        numbers = {"new": None, **{str(number): number for number in self._offered}}
        if verb == "sit" and value in numbers and not self._has_robot_elsewhere:
            self._tables.sit(self.person, numbers[value])
        return verb == "leave-lobby"

    def scene(self) -> Scene:
        session, text = self.session, self.session.text
        back = button("round", "leave-lobby", glyph("map"), label=text("tutor.to_map"))
        if self._has_robot_elsewhere:
            return robot_plays(session, back)
        tables = [self._table(self._tables.all[number]) for number in self._offered]
        main = text("together.find" if tables else "together.no_tables")
        bar = joined(backdrop(session), top_bar(session, text("together.title"), back))
        tools = [worded_tool("new", text("together.new_table"), "sit:new", main=not tables)]
        talk = robin_says(session, "plain", lines("", main), tools)
        html = page(session, "lobby.menu", bar, tag("div.tables", *tables), talk, {"data-phase": "lobby"})
        return Scene(html, main, paw="never" if tables else "later")

    def _table(self, table: Table) -> Html:
        session, taken = self.session, [chair for chair in table.chairs if chair.is_taken]
        names = [session.text("together.table", number=table.number), *(sitters_name(session, each) for each in taken)]
        sitters = (tag("span.sitter", sitter(session, each), sitters_tag(each)) for each in taken)
        free = tag("span.sitter.vacant", glyph("watch" if table.match else "new"))
        return button("open-table", f"sit:{table.number}", *sitters, free, label=session.messages.listed(names))


class WaitingTable:
    def __init__(self, session: Session, tables: Tables, person: Person, place: Place) -> None:
        self.session, self.person, self._tables, self._place = session, person, tables, place

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("table")

    def cue(self) -> Cue:
        return Cue(None, self._tables.place_of(self.person))

    def catch_up(self) -> None:
        self._place = self._tables.places[self.person.id]

    def clear_frames(self) -> None:
        """It has none."""

    def act(self, verb: str, value: str) -> None:
        match verb:
            case "get-up":
                self._tables.get_up(self.person.id)
            case "ready":
                self._tables.get_ready(self.person)
            case "add":
                self._tables.add_robot(self.person)
            case "remove":
                self._tables.remove_robot(self.person)

    def scene(self) -> Scene:
        session, text, (table, seat) = self.session, self.session.text, self._place
        is_asked = table.may_start and not self._place.chair.is_ready
        main = text("play.ready" if is_asked else "together.wait" if table.may_start else "together.wait_for_friend")
        lead = text("together.you_are", dog=session.messages.dog_name(seat))
        tools = [worded_tool("watch", text("play.start"), "ready", main=True)] if is_asked else []
        chairs = [self._chair(each) for each in range(len(table.chairs))]
        if len(chairs) < self._tables.rules.max_players:
            chairs.append(button("stool.vacant", "add", ROBOT, glyph("new"), label=text("together.add_robot")))
        back = button("round", "get-up", glyph("leave"), label=text("together.get_up"))
        bar = joined(backdrop(session), top_bar(session, text("together.table", number=table.number), back))
        talk = robin_says(session, "plain", lines(lead, main, your_dog(session, seat)), tools)
        html = page(session, "lobby.menu", bar, tag("div.stools", *chairs), talk, {"data-phase": "seated"})
        paw: Paw = "later" if is_asked else "never"
        return Scene(html, session.narrator.joined([lead, main]), paw=paw)

    def _chair(self, seat: int) -> Html:
        session, table = self.session, self._place.table
        corner = glyph("tick", "ready") if table.chairs[seat].is_ready else Html()
        if seat == self._tables.spare_seat(table):
            corner = button("round", "remove", glyph("close"), label=session.text("together.remove_robot"))
        return stool(session, self._place, seat, corner)
