"""The pieces of a kit: their ids, and the faces that each has."""

from dataclasses import replace
from typing import NamedTuple

from ..engine import Card, Rules
from ..templates.faces.aid import aid_back, aid_front
from ..templates.faces.blank import blank_robber
from ..templates.faces.large import LargeFaces
from ..templates.faces.pieces import DOG_BASE, DOG_SIDE, Faces
from ..templates.graphics.card_shape import CARD_FRAME, ROBBERS_SET_MARK
from ..templates.graphics.geometry import Box, Point
from ..templates.graphics.layers import Face, Inset, Label, Layer, Panel
from ..templates.graphics.pictures import DARK, WHITE

_SET_MARK = 4.6


class Piece(NamedTuple):
    front: Face
    back: Face | None = None


def faces_for(faces: Faces, card_size: str) -> Faces:
    """Large cards are not just larger: they are drawn for low vision."""
    return LargeFaces(faces.spec, faces.messages) if card_size == "large" else faces


def card_ids(rules: Rules) -> list[str]:
    treasures = [f"treasure-{bags}" for bags in rules.treasure_deck()]
    return [*map(str, rules.robber_deck()), *treasures, *["aid"] * rules.max_players]


def board_ids(rules: Rules) -> list[str]:
    forest = [f"forest-{tile}" for tile in range(1, rules.lap)]
    return ["castle", *forest, *(f"dog-{seat + 1}" for seat in range(rules.max_players))]


def pieces(faces: Faces, ids: list[str], set_number: int | None = None, flat_dogs: bool = False) -> list[Piece]:
    """The pieces with these ids. A set's number goes on the fronts alone, so that the backs stay identical."""
    distinct = {piece_id: _piece(faces, piece_id, flat_dogs) for piece_id in dict.fromkeys(ids)}
    if set_number is not None:
        distinct = {key: piece._replace(front=_marked(piece.front, set_number)) for key, piece in distinct.items()}
    return [distinct[piece_id] for piece_id in ids]


def blank_pieces(faces: Faces, ids: list[str], set_number: int | None = None) -> list[Piece]:
    """The robbers among these cards, without their pictures and names."""
    fronts = {str(card): blank_robber(faces, card) for card in dict.fromkeys(faces.spec.rules.robber_deck())}
    if set_number is not None:
        fronts = {key: _marked(front, set_number) for key, front in fronts.items()}
    return [Piece(fronts[piece_id], faces.robber_back()) for piece_id in ids if piece_id in fronts]


def _piece(faces: Faces, piece_id: str, flat_dogs: bool) -> Piece:
    match piece_id.split("-"):
        case ["aid"]:
            return Piece(aid_front(faces), aid_back(faces))
        case ["castle"]:
            return Piece(faces.tile(0))
        case ["forest", tile] if tile.isdecimal():
            return Piece(faces.tile(int(tile)))
        case ["dog", number] if number.isdecimal():
            seat = int(number) - 1
            return Piece(replace(faces.dog_side(seat), id=piece_id) if flat_dogs else faces.dog(seat))
        case ["treasure", bags] if bags.isdecimal():
            return Piece(faces.treasure(int(bags)), faces.treasure_back())
    return Piece(faces.robber(Card.parse(piece_id)), faces.robber_back())


def set_mark(number: int, centre: Point, size: float = _SET_MARK) -> tuple[Layer, ...]:
    disc = Box.around(centre, size, size)
    return Panel(disc, WHITE, DARK, size / 2, 0.25), Label(str(number), disc.inset(size / 12), size * 1.7)


def _marked(face: Face, number: int) -> Face:
    if face.outline:
        inner_right = face.outline[2]
        centre = (inner_right[0] - 3.5, inner_right[1] - 3.3)
    elif face.kind == "dog" and face.box == DOG_SIDE:  # it has no base, and only its corners are clear of a picture
        centre = (face.width - 3.4, 3.4)
    elif face.kind == "dog":
        centre = (face.width - 4.5, face.height - DOG_BASE / 2)
    elif face.kind == "robber":
        centre = ROBBERS_SET_MARK.centre
    else:
        centre = (CARD_FRAME.right - _SET_MARK / 2, CARD_FRAME.bottom - _SET_MARK / 2)
    # As an inset, the unmarked face is stored once however many sets there are.
    return replace(face, layers=(Inset(face, face.box), *set_mark(number, centre)))
