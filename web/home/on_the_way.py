"""The tab that a click on the home page opens. It starts a program, and goes on to it when it is ready."""

from collections.abc import Iterator
from urllib.parse import quote, urlsplit

from ...pages.desk.desk import Desk
from ...pages.desk.remarks import Remarks
from ...pages.markup import Html, button, tag
from ...pages.network import network_addresses
from ...pages.scene import Scene
from ...templates.files.faults import InputError
from ...templates.graphics.pictures import Artwork
from ...tutor.classroom.address import LOOPBACK, listening_address
from ...tutor.launch import notebook_for
from .household import Household
from .programs import APP, CLASS, Program

# By the address of their tab.
NOTEBOOKS = {
    "walkthrough": "robin-hound",
    "experiments": "experiments",
    "robots": "robots",
    "workshop-notebook": "workshop",
}
GOALS = ("learn", "class", "class-here", "class-elsewhere", *NOTEBOOKS)


class OnTheWay:
    def __init__(self, desk: Desk, home: Household, goal: str) -> None:
        self._desk, self._home, self._goal = desk, home, goal
        self._remarks = Remarks(desk.messages)
        self._program: Program | None = None
        self._host: str | None = LOOPBACK  # None until the teacher has chosen one
        if goal == "class-elsewhere":
            self._host = None
        elif goal == "class":
            self._find_network()

    def act(self, verb: str, value: str) -> None:
        if verb == "again":
            self._program = None
            if self._host is None:
                self._find_network()
        elif verb == "host" and value in (*network_addresses(), LOOPBACK):
            self._host, lesson = value, self._home.lesson
            if lesson and lesson.host != value:
                lesson.ask_to_stop()
        elif verb == "end-class" and (other := self._in_the_way) and other.setting.class_id == value:
            other.ask_to_stop()

    @property
    def _in_the_way(self) -> Program | None:
        """Another class's lesson."""
        is_waiting = self._program is None and self._goal not in NOTEBOOKS
        return self._home.programs.school_class if is_waiting and not self._home.lesson else None

    def catch_up(self) -> None:
        home = self._home
        home.catch_up(self._desk.on_step)
        if self._host is None or home.run.is_ending:
            return
        if self._program is None and self._goal in NOTEBOOKS:
            self._program = home.programs.get_lab(home.setting)
        elif self._program is None:
            self._program = home.programs.get_tutor(APP if self._goal == "learn" else CLASS, home.setting, self._host)
        self._remarks.warn(self._program.faults if self._program else home.programs.unsaved)

    def scene(self) -> Scene:
        return Scene(tag("div.waiting", *self._content()), "")

    def _find_network(self) -> None:
        if self._home.lesson:
            self._host = LOOPBACK  # it leads to the class that is running, wherever that is
            return
        try:
            self._host = listening_address(None, classroom=True)
        except InputError as error:
            self._host = None
            self._remarks.warn(error.faults)

    def _content(self) -> Iterator[Html]:
        text, program = self._desk.messages.text, self._program
        again = button("button", "again", text("home.again"))
        if other := self._in_the_way:
            yield self._desk.picture(Artwork("icon-blackboard"))
            yield tag("h1", text("home.classes.runs", name=other.school_class.label(self._desk.messages)))
            end = text("home.classes.end_for", name=self._home.class_name)
            yield button("button", f"end-class:{other.setting.class_id}", end)
        elif self._host is None:
            yield self._desk.picture(Artwork("icon-blackboard"))
            yield from (tag("h1", text("home.which_network")), self._remarks.html(), *self._networks(), again)
        elif program and program.link and not program.is_leaving:
            yield tag("h1", text("tutor.waiting"), attributes={"data-go": self._link(program)})
        elif program and not program.is_running:
            yield self._desk.picture(Artwork("robin-thinking"))
            yield from (tag("h1", text("home.not_started")), self._remarks.html(), again)
        else:
            yield self._desk.picture(Artwork("robin-happy"))
            yield tag("h1", text("tutor.waiting"), attributes={"data-watch": ""})
            yield from (tag("progress", attributes={"aria-label": text("tutor.waiting")}), self._remarks.html())

    def _networks(self) -> Iterator[Html]:
        for address, name in network_addresses().items():
            yield button("button", f"host:{address}", f"{name} ({address})")
        yield button("button", f"host:{LOOPBACK}", self._desk.messages.text("home.class_here"))

    def _link(self, program: Program) -> str:
        home = self._home
        if self._goal in NOTEBOOKS:
            link = urlsplit(program.link)
            name = notebook_for(NOTEBOOKS[self._goal], home.wording, home.spec, home.school_class)
            return link._replace(path=f"{link.path.rpartition('/')[0]}/{quote(name)}").geturl()
        # A child who learns here while a class is running joins it, and must not get the teacher's page.
        return program.pupils_link if self._goal == "learn" else program.link
