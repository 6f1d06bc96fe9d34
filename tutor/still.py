"""A `Game` as a picture of its table, for a notebook cell that ends in one."""

from dataclasses import replace
from pathlib import Path

from ..engine import Game
from ..templates.faces import Faces
from ..templates.messages import load_messages
from ..templates.spec import Spec, load_spec
from .gallery import Gallery
from .markup import Html, tag
from .table import Table
from .table_view import TableView

STATIC = Path(__file__).with_name("static")


def style_sheet(*parts: str) -> str:
    return "".join((STATIC / f"{part}.css").read_text(encoding="utf-8") for part in parts)


def draw_games(faces: Faces | None = None) -> None:
    """Have IPython draw games with these faces, or else with ours in the system's language."""
    from IPython.core.getipython import get_ipython

    shell = get_ipython()
    if shell is not None and shell.display_formatter is not None:
        shell.display_formatter.formatters["text/html"].for_type(Game, lambda game: game_html(game, faces))


def game_html(game: Game, faces: Faces | None = None) -> str | None:
    """All hands open, and the gold of the seat to move. None for a game whose robbers the faces do not know."""
    spec = faces.spec if faces else load_spec()
    if not set(game.rules.cast) <= set(spec.robbers):
        return None
    faces = Faces(Spec(game.rules, spec.robbers), faces.messages if faces else load_messages())
    gallery = Gallery()
    # Seat 0 stays in front, so that one cell's picture can be compared with the next.
    table = TableView(faces, gallery, replace(Table.of(game, game.to_move, open_hands=True), nearest=0)).html()
    stage = tag("div.stage.still", tag("div.screen", table), attributes={"lang": faces.messages.code})
    return gallery.filled(tag("div.frame", tag("style", Html(style_sheet("stage", "table"))), stage))
