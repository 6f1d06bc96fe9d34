"""A game, a view, cards and moves as pictures, for a notebook cell that ends in one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from ...engine import Card, Game, Move, Rules
from ...engine.view import TableView
from ...pages.assets import style_sheet
from ...pages.gallery import Gallery
from ...pages.markup import Html, tag
from ...templates.course.choices import move_face
from ...templates.edition.language_choice import load_messages
from ...templates.edition.narration import Narrator
from ...templates.edition.spec import Spec, load_spec
from ...templates.faces.pieces import Faces
from ..styles import STATIC, table_styles
from ..table.render import table_html
from ..table.table import Table

_MOST_IN_A_ROW = 40


def draw_games(faces: Faces | None = None) -> None:
    """Have IPython draw with these faces, or else with ours in the system's language."""
    from IPython.core.getipython import get_ipython

    shell = get_ipython()
    if shell is None or shell.display_formatter is None:
        return
    formatter = shell.display_formatter.formatters["text/html"]
    drawers: dict[type, Callable[..., str | None]] = {
        Game: game_html,
        TableView: view_html,
        Card: piece_html,
        Move: piece_html,
        tuple: row_html,
        list: row_html,
    }
    for kind, draw in drawers.items():
        formatter.for_type(kind, partial(draw, faces=faces))


def game_html(game: Game, faces: Faces | None = None) -> str | None:
    """All hands open, and the gold of the seat to move."""
    return _table_html(Table.of(game.view(game.to_move, open_hands=True)), game.rules, faces)


def view_html(view: TableView, faces: Faces | None = None) -> str | None:
    """Without the trail of the last move: a view is for choosing the next."""
    return _table_html(Table.of(view).swept(), view.rules, faces)


def _table_html(shown: Table, rules: Rules, faces: Faces | None) -> str | None:
    """None for a game whose robbers the faces do not know."""
    faces = faces or _our_faces()
    if not set(rules.cast) <= set(faces.spec.robbers):
        return None
    faces, gallery = Faces(Spec(rules, faces.spec.robbers), faces.messages), Gallery()
    # Seat 0 stays in front, so that one cell's picture can be compared with the next.
    table = table_html(faces, gallery, shown)
    stage = tag("div.stage.still", tag("div.screen", tag("div.body", table)), attributes={"lang": faces.messages.code})
    return gallery.filled(tag("div.frame", tag("style", Html(table_styles())), stage))


def piece_html(piece: Card | Move, faces: Faces | None = None) -> str | None:
    return pieces_html([piece], [""], faces)


def row_html(row: Sequence[object], faces: Faces | None = None) -> str | None:
    """A hand or a list of moves, each with its index. Any other list or tuple shows as it would without us."""
    if own_way := getattr(row, "_repr_html_", None):
        shown: str | None = own_way()
        return shown
    pieces = [each for each in islice(row, _MOST_IN_A_ROW) if isinstance(each, Card | Move)]
    if not pieces or len(pieces) != len(row):
        return None
    return pieces_html(pieces, [f"[{index}]" for index in range(len(pieces))], faces)


def pieces_html(pieces: Sequence[Card | Move], headings: Sequence[str], faces: Faces | None = None) -> str | None:
    """Side by side, each over its notation. None if one of them is no part of this edition."""
    faces, gallery = faces or _our_faces(), Gallery()
    if not all(_is_known(piece, faces) for piece in pieces):
        return None
    figures = (
        tag("div.piece", tag("span", heading), _picture(piece, faces, gallery), tag("code", str(piece)))
        for piece, heading in zip(pieces, headings, strict=True)
    )
    style = tag("style", Html(style_sheet("pieces", folder=STATIC)))
    return gallery.filled(tag("div.pieces", style, *figures, attributes={"lang": faces.messages.code}))


def _picture(piece: Card | Move, faces: Faces, gallery: Gallery) -> Html:
    if isinstance(piece, Card):
        label = {"role": "img", "aria-label": Narrator(faces.spec, faces.messages).card(piece)}
        return tag("span.one-card", gallery.show(faces.robber(piece)), attributes=label)
    if piece.card is None:
        return Html()
    # A move does not say who makes it, so it has a dog only if that gets a gift.
    face = move_face(piece, 0, faces)
    return gallery.spell(face if piece.to is not None else replace(face, layers=face.layers[:-1]))


def _is_known(piece: Card | Move, faces: Faces) -> bool:
    """A pupil may have put it together by hand."""
    if isinstance(piece, Card):
        return piece in faces.spec.rules.robber_deck()
    if piece.action in ("claim", "decline"):
        return piece.card is None
    has_dog = piece.to is None or (type(piece.to) is int and piece.to in range(faces.spec.rules.max_players))
    is_card = isinstance(piece.card, Card) and _is_known(piece.card, faces)
    return piece.action in ("keep", "give", "refuse") and has_dog and is_card


def _our_faces() -> Faces:
    return Faces(load_spec(), load_messages())
