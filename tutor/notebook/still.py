"""A `Game` as a picture of its table, for a notebook cell that ends in one."""

from ...engine import Game
from ...pages.gallery import Gallery
from ...pages.markup import Html, tag
from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec, load_spec
from ...templates.faces.pieces import Faces
from ..styles import table_styles
from ..table.render import table_html
from ..table.table import Table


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
    table = table_html(faces, gallery, Table.of(game.view(game.to_move, open_hands=True)))
    stage = tag("div.stage.still", tag("div.screen", tag("div.body", table)), attributes={"lang": faces.messages.code})
    return gallery.filled(tag("div.frame", tag("style", Html(table_styles())), stage))
