"""`Workshop`: its steps from top to bottom."""

from os import PathLike

import ipywidgets

from ...templates.drawings.shelf import Shelf
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec, read_spec
from ...templates.files.reading import typed_path
from .cards import Cards
from .desk import Desk
from .keeping import Keeping
from .parts import STYLE
from .printing import Printing
from .project import Project
from .settings import Settings


class Workshop(ipywidgets.VBox):  # type: ignore[misc]
    """Editions are saved in `folder`. `spec` is one to begin with."""

    def __init__(
        self, lang: str | None = None, spec: str | PathLike[str] | None = None, *, folder: str | PathLike[str] = "."
    ) -> None:
        shelf = Shelf()
        edition = load_spec() if spec is None else read_spec(typed_path(spec), shelf)
        # Without the edition's own title and dogs, which an emptied field must be able to fall back from.
        messages = load_messages(lang, Spec(edition.rules, edition.robbers, edition.languages))
        name = messages.text("workshop.usual_name")
        project = Project(typed_path(folder).absolute(), messages.code, name, edition.languages, shelf)
        self._desk = desk = Desk(project, messages)
        keeping, printing, settings = Keeping(desk), Printing(desk), Settings(desk)
        cards = Cards(desk, printing.choices["ink"])
        steps = [keeping.opening, cards.widget, settings.widget, keeping.saving, printing.widget]
        super().__init__([ipywidgets.HTML(STYLE, layout={"height": "0"}), *steps])
        self.add_class("rh-workshop")
        keeping.begin(edition.file)
        desk.show()

    def __repr__(self) -> str:
        """What the cell shows where widgets cannot be drawn."""
        return self._desk.text("undrawn")
