"""`Workshop`: the workshop's page in a notebook."""

import logging
from os import PathLike

from ...pages.desk.desk import Desk
from ...pages.desk.widget import DeskWidget
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec, read_spec
from ...templates.files.reading import typed_path
from ..print_panel.printer import Printer
from .screen import WorkshopScreen, workshop_style
from .store.ready_drawings import ReadyDrawings
from .store.unsaved_work import UnsavedWork


class Workshop(DeskWidget):
    """Editions are saved in `folder`. `spec` is one to begin with."""

    def __init__(
        self, lang: str | None = None, spec: str | PathLike[str] | None = None, *, folder: str | PathLike[str] = "."
    ) -> None:
        home = typed_path(folder).absolute()
        edition = load_spec()
        if spec is not None:
            edition = read_spec(typed_path(spec).absolute(), ReadyDrawings(UnsavedWork(home).folder))
        # Without the edition's own title and dogs, as another may be opened.
        messages = load_messages(lang, Spec(edition.rules, edition.robbers, edition.languages))

        def screen(desk: Desk) -> WorkshopScreen:
            return WorkshopScreen(desk, home, Printer(None), lambda _: None, edition.file)

        super().__init__(messages, screen, workshop_style(), _log)


def _log(error: Exception) -> None:
    logging.getLogger("robin_hound").error("The workshop failed", exc_info=error)
