"""The pages of the home page's server, by their address."""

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
from .front import Front
from .household import Household
from .on_the_way import GOALS, OnTheWay
from .one_home import ask_for_spec, spec_asked_for
from .records import Records


def rooms(home: Household) -> dict[str, Room]:
    own = style_sheet("home", folder=Path(__file__).with_name("static"))
    front = style_sheet("front", folder=STATIC) + print_panel_style() + own

    def choose(file: Path) -> None:
        ask_for_spec(home.data_dir, None)
        home.editions.choose(file.name)

    def workshop(desk: Desk) -> DeskScreen:
        """It begins with the chosen edition, and what it saves becomes the chosen one."""
        spec = spec_asked_for(home.data_dir) or home.editions.first_file
        screen = WorkshopScreen(desk, home.editions.folder, home.printer, choose, spec)
        return _WithWayHome(desk, home, screen)

    return {
        "workshop": Room("workshop.heading", workshop_style() + own, workshop),
        "": Room("game.title", front, partial(Front, home=home)),
        "records": Room("home.records", own, lambda desk: _WithWayHome(desk, home, Records(desk, home))),
        **{goal: Room("game.title", own, partial(OnTheWay, home=home, goal=goal)) for goal in GOALS},
    }


class _WithWayHome:
    def __init__(self, desk: Desk, home: Household, screen: DeskScreen) -> None:
        self._screen = screen
        way = tag("a.button.small", desk.messages.text("home.back"), attributes={"href": home.link("")})
        self._way = tag("nav.way-home", way)

    def scene(self) -> Scene:
        scene = self._screen.scene()
        return replace(scene, html=joined(self._way, scene.html))

    def act(self, verb: str, value: str) -> None:
        self._screen.act(verb, value)

    def catch_up(self) -> None:
        self._screen.catch_up()
