"""The page of the class list. It stays with the class that it was opened for."""

from pathlib import Path

from ....pages.assets import style_sheet
from ....pages.desk.desk import Desk
from ....pages.desk.remarks import Remarks
from ....pages.markup import tag
from ....pages.scene import Scene
from ....templates.graphics.pictures import Artwork
from ....tutor.progress.records import Pupil, read_pupils
from ..household import Household
from .adding import Adding
from .cards import Cards
from .children import Children


def class_list_style() -> str:
    """It follows the home page's own style sheet."""
    return style_sheet("class-list", folder=Path(__file__).with_name("static"))


class ClassList:
    def __init__(self, desk: Desk, home: Household) -> None:
        self._desk, self._home = desk, home
        self._folder, self._name = home.class_dir, home.class_name
        self._reading = Remarks(desk.messages)
        self._adding = Adding(desk, self._folder)
        self._cards = Cards(desk, self._folder, self._name, home.printer)
        self._children = Children(desk, self._folder, self._cards)

    def catch_up(self) -> None:
        self._home.catch_up(self._desk.on_step)
        pupils: list[Pupil] = []
        with self._reading.telling():
            pupils = read_pupils(self._folder)
        learners = [pupil.learner for pupil in pupils]
        self._children.catch_up(pupils)
        self._adding.catch_up(learners)
        self._cards.catch_up(learners, self._adding.added)

    def act(self, verb: str, value: str) -> None:
        for part in (self._children, self._adding, self._cards):
            part.act(verb, value)

    def scene(self) -> Scene:
        title = " · ".join(filter(None, (self._desk.messages.text("class_list.title"), self._name)))
        heading = tag("h2", self._desk.picture(Artwork("icon-blackboard")), title)
        if self._reading.sentences:
            sections = [tag("section", heading, self._reading.html())]
        else:
            sections = [tag("section", heading, *self._children.html()), self._adding.html(), self._cards.html()]
        # Children who sign up alone appear by themselves.
        return Scene(tag("main.class-list", *sections, attributes={"data-watch": ""}), "")
