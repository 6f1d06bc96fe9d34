"""Finding a table, and waiting at it until all are ready."""

from ...drawing.glyphs import glyph
from ...drawing.markup import Html, button, joined, tag
from ...drawing.scene import Paw, Scene
from ...screens.furniture import backdrop, lines, page, robin_says, top_bar, worded_tool
from ...screens.session import Session
from ..live import Cue
from ..together.hall import Place, SharedTable
from ..together.roll import Person, Whereabouts
from ..together.school_class import SchoolClass
from .badges import ROBOT, sitter, sitters_name, sitters_tag, stool, your_dog
from .halts import robot_plays

LEAVE_LOBBY = "leave-lobby"


class Lobby:
    """Whoever holds it carries out `LEAVE_LOBBY`."""

    def __init__(self, session: Session, school_class: SchoolClass, person: Person) -> None:
        self.session, self.person, self._class = session, person, school_class
        self._tables: list[SharedTable] = []
        self._offered: list[int] = []  # in the order of coming up, so that a new table moves none from under a finger
        self._has_robot_elsewhere = False

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("lobby")

    def _open_tables(self) -> dict[int, SharedTable]:
        """None for a child whose seat is still to be had, which any other would cost them."""
        hall = self._class.hall
        if hall.has_robot_elsewhere(self.person):
            return {}
        return {number: each for number, each in hall.tables.items() if hall.free_seat(each, self.person) is not None}

    def cue(self) -> Cue:
        chairs = {number: table.chairs for number, table in self._open_tables().items()}
        return Cue(None, (chairs, self._class.hall.has_robot_elsewhere(self.person)))

    def follow(self) -> None:
        tables = self._open_tables()
        self._offered = [number for number in dict.fromkeys([*self._offered, *tables]) if number in tables]
        self._tables = [tables[number] for number in self._offered]
        self._has_robot_elsewhere = self._class.hall.has_robot_elsewhere(self.person)

    def act(self, verb: str, value: str) -> None:
        numbers = {"new": None, **{str(number): number for number in self._offered}}
        if verb == "sit" and value in numbers and not self._has_robot_elsewhere:
            with self._class.changing():
                self._class.hall.sit(self.person, numbers[value])

    def scene(self) -> Scene:
        session, text = self.session, self.session.text
        back = button("round", LEAVE_LOBBY, glyph("map"), label=text("tutor.to_map"))
        if self._has_robot_elsewhere:
            return robot_plays(session, back)
        main = text("together.find" if self._tables else "together.no_tables")
        bar = joined(backdrop(session), top_bar(session, text("together.title"), back))
        tools = [worded_tool("new", text("together.new_table"), "sit:new", main=not self._tables)]
        body, talk = (
            tag("div.tables", *map(self._table, self._tables)),
            robin_says(session, "plain", lines("", main), tools),
        )
        html = page(session, "lobby.menu", bar, body, talk, {"data-phase": "lobby"})
        return Scene(html, main, paw="never" if self._tables else "later")

    def _table(self, table: SharedTable) -> Html:
        session, taken = self.session, [chair for chair in table.chairs if chair.is_taken]
        names = [session.text("together.table", number=table.number), *(sitters_name(session, each) for each in taken)]
        sitters = (tag("span.sitter", sitter(session, each), sitters_tag(each)) for each in taken)
        free = tag("span.sitter.vacant", glyph("watch" if table.match else "new"))
        return button("open-table", f"sit:{table.number}", *sitters, free, label=session.messages.listed(names))


class WaitingTable:
    def __init__(self, session: Session, school_class: SchoolClass, person: Person, place: Place) -> None:
        self.session, self.person, self._class, self._place = session, person, school_class, place

    def whereabouts(self) -> Whereabouts:
        return Whereabouts("table")

    def cue(self) -> Cue:
        return Cue(None, self._class.hall.place_of(self.person))

    def follow(self) -> None:
        self._place = self._class.hall.place_of(self.person) or self._place

    def act(self, verb: str, value: str) -> None:
        hall = self._class.hall
        with self._class.changing():
            if verb == "get-up" and hall.place_of(self.person):
                hall.get_up(self.person.id)
            elif change := {"ready": hall.get_ready, "add": hall.add_robot, "remove": hall.remove_robot}.get(verb):
                change(self.person)

    def scene(self) -> Scene:
        session, text, (table, seat) = self.session, self.session.text, self._place
        is_asked = table.may_start and not self._place.chair.is_ready
        main = text("play.ready" if is_asked else "together.wait" if table.may_start else "together.wait_for_friend")
        lead = text("together.you_are", dog=session.messages.dog_name(seat))
        tools = [worded_tool("watch", text("play.start"), "ready", main=True)] if is_asked else []
        chairs = [self._chair(each) for each in range(len(table.chairs))]
        if len(chairs) < self._class.hall.rules.max_players:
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
        if seat == self._class.hall.spare_seat(table):
            corner = button("round", "remove", glyph("close"), label=session.text("together.remove_robot"))
        return stool(session, self._place, seat, corner)
