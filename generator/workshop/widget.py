"""`Workshop`: its steps from top to bottom."""

from os import PathLike

import ipywidgets

from ...templates.drawings.picture_cache import PictureCache
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec, read_spec
from ...templates.files.reading import typed_path
from .cards import Cards
from .context import Context
from .controls import STYLE
from .printing import Printing
from .project import Project
from .saving import Saving
from .settings import Settings


class Workshop(ipywidgets.VBox):  # type: ignore[misc]
    """Editions are saved in `folder`. `spec` is one to begin with."""

    def __init__(
        self, lang: str | None = None, spec: str | PathLike[str] | None = None, *, folder: str | PathLike[str] = "."
    ) -> None:
        cache = PictureCache()
        edition = load_spec() if spec is None else read_spec(typed_path(spec), cache)
        # Without the edition's own title and dogs, which an emptied field must be able to fall back from.
        messages = load_messages(lang, Spec(edition.rules, edition.robbers, edition.languages))
        name = messages.text("workshop.usual_name")
        project = Project(typed_path(folder).absolute(), messages.code, name, edition.languages, cache)
        self._context = context = Context(project, messages)
        saving = Saving(context)
        printing = Printing(context)
        settings = Settings(context)
        cards = Cards(context, printing.choices["ink"])
        steps = [saving.open_section, cards.widget, settings.widget, saving.save_section, printing.widget]
        super().__init__([ipywidgets.HTML(STYLE, layout={"height": "0"}), *steps])
        self.add_class("rh-workshop")
        saving.begin(edition.file)
        context.show()

    def __repr__(self) -> str:
        """What the cell shows where widgets cannot be drawn."""
        return self._context.text("undrawn")
