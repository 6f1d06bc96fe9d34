"""The pages of the home page's server, by their address."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...generator.print_panel.panel import print_panel_style
from ...generator.workshop.screen import WorkshopScreen, workshop_style
from ...pages.assets import style_sheet
from ...pages.desk.desk import Desk, DeskScreen
from ...pages.desk.server import Room
from ...pages.markup import joined, tag
from ...pages.scene import Scene
from ..files import STATIC
from ..handbook.page import handbook_style
from ..handbook.screen import HandbookScreen
from .class_list.page import ClassList, class_list_style
from .front import Front
from .household import Household
from .on_the_way import GOALS, OnTheWay
from .one_home import ask_for_spec, spec_asked_for
from .records import Records

MakeScreen = Callable[[Desk, Household], DeskScreen]


def rooms(home: Household) -> dict[str, Room]:
    own = style_sheet("home", folder=Path(__file__).with_name("static"))
    front = style_sheet("front", folder=STATIC) + print_panel_style() + own

    def room(title: str, style: str, make: MakeScreen, has_way_home: bool = True) -> Room:
        return Room(title, style, lambda desk: _OfOneClass(desk, home.for_page(desk.subject), make, has_way_home))

    return {
        "": Room("game.title", front, lambda desk: Front(desk, home.for_page(desk.subject))),
        "workshop": room("workshop.heading", workshop_style() + own, _workshop),
        "class-list": room("class_list.title", own + class_list_style(), ClassList),
        "handbook": room("site.front.handbook", own + handbook_style(), lambda desk, _: HandbookScreen(desk)),
        "records": room("home.records", own, Records),
        **{goal: room("game.title", own, partial(OnTheWay, goal=goal), has_way_home=False) for goal in GOALS},
    }


def _workshop(desk: Desk, home: Household) -> DeskScreen:
    """It begins with the chosen edition, and what it saves becomes the chosen one."""

    def choose(file: Path) -> None:
        ask_for_spec(home.data_dir, None)
        home.editions.choose(file.name)

    spec = spec_asked_for(home.data_dir) or home.editions.first_file
    return WorkshopScreen(desk, home.editions.folder, home.printer, choose, spec)


class _OfOneClass:
    """A screen that does nothing more once its class is deleted, and so never turns to another."""

    def __init__(self, desk: Desk, home: Household, make: MakeScreen, has_way_home: bool) -> None:
        self._text, self._home, self._has_way_home = desk.messages.text, home, has_way_home
        self._made = None if home.has_lost_its_class else make(desk, home)

    @property
    def _screen(self) -> DeskScreen | None:
        if self._home.has_lost_its_class:
            self._made = None
        return self._made

    def scene(self) -> Scene:
        way = tag("a.button.small", self._text("home.back"), attributes={"href": self._home.link("")})
        if (screen := self._screen) is None:
            return Scene(tag("div.waiting", tag("h1", self._text("home.classes.gone")), way), "")
        scene = screen.scene()
        return replace(scene, html=joined(tag("nav.way-home", way), scene.html)) if self._has_way_home else scene

    def act(self, verb: str, value: str) -> None:
        if screen := self._screen:
            screen.act(verb, value)

    def catch_up(self) -> None:
        if screen := self._screen:
            screen.catch_up()
