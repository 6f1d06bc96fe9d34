"""A puzzle's possible answers as pictures, each with a letter and a box to tick."""

import math
from typing import NamedTuple

from ....engine import Move
from ....templates.course.choices import Choice
from ....templates.faces.pieces import Faces, dog_picture, trimmed
from ....templates.graphics.card_shape import CARD_FRAME
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Panel, Placed, icon
from ....templates.graphics.pictures import DARK, Artwork
from ...layout.page import Mark
from .illustration import CAPTION_HEIGHT, CAPTION_SIZE, TICK_BOX, tick_box
from .puzzles import COUNTED, Puzzle

_GAP = 1.5
_PADDING = 1.3
_CARD = Box(0, 0, CARD_FRAME.width, CARD_FRAME.height)
_ARROW = 20.0  # at the card's scale
_DOG = 48.0
_NUMERAL = Box(0, 0, 15, 15)
_NUMERAL_SIZE = 26
_ACTION_ICONS = {"keep": "icon-keep", "claim": "icon-keep", "refuse": "icon-discard", "decline": "icon-no"}
_ASKED_FOR_A_CARD = ("collect", "gang")  # these questions say what is done with it
_MOST_COLUMNS = 2


class _Option(NamedTuple):
    width: float
    least_height: float
    in_a_column: int  # with more, a second column is begun


_CELLS = {
    "number": _Option(24, 15.5, 3),
    "dog": _Option(35, 15.5, 3),
    "robber": _Option(26, 19, 3),
    "card": _Option(36, 31, 1),
    "move": _Option(44, 21, 3),
}


def _kind(puzzle: Puzzle) -> str:
    if puzzle.scenario.question is None:
        return "card" if all(move.action == "keep" for move in puzzle.moves) else "move"
    return "number" if puzzle.task.topic in COUNTED else "robber" if puzzle.task.topic == "held" else "dog"


def _grid(puzzle: Puzzle) -> tuple[int, int]:
    """Columns and rows."""
    columns = min(_MOST_COLUMNS, math.ceil(len(puzzle.choices) / _CELLS[_kind(puzzle)].in_a_column))
    return columns, math.ceil(len(puzzle.choices) / columns)


def least_size(puzzle: Puzzle) -> tuple[float, float]:
    """The width and the least height of the choices. Tiles need none, as they are ticked on the track."""
    if puzzle.task.topic == "tile":
        return 0, 0
    columns, rows = _grid(puzzle)
    cell = _CELLS[_kind(puzzle)]
    return columns * (cell.width + _GAP) - _GAP, rows * (cell.least_height + _GAP) - _GAP


def choice_face(faces: Faces, puzzle: Puzzle, choice: Choice) -> Face:
    if _kind(puzzle) == "number":
        # The tutor's paw prints would shrink the numeral to the size of the choice's letter.
        return Face(
            choice.answer, "choice", _NUMERAL.width, _NUMERAL.height, (Label(choice.answer, _NUMERAL, _NUMERAL_SIZE),)
        )
    if puzzle.scenario.question:
        return choice.face
    move, offer = Move.parse(choice.answer), puzzle.task.position.offer
    card = offer.card if offer else move.card
    assert card
    shown = trimmed(faces.small_robber(card))
    if _kind(puzzle) == "card":
        return shown
    target = Artwork(_ACTION_ICONS[move.action]) if move.to is None else dog_picture(move.to)
    layers = (
        Inset(shown, _CARD),
        icon("icon-arrow", (_CARD.right + _ARROW / 2, _CARD.centre[1]), _ARROW),
        Placed(target, Box(_CARD.right + _ARROW, 0, _DOG, _CARD.height)),
    )
    return Face(choice.answer, "choice", _CARD.width + _ARROW + _DOG, _CARD.height, layers)


def _caption(puzzle: Puzzle, choice: Choice) -> str:
    narrator = puzzle.task.narrator
    if puzzle.scenario.question:
        return choice.label if _kind(puzzle) == "dog" else ""
    if _kind(puzzle) == "card" and puzzle.task.topic in _ASKED_FOR_A_CARD:
        return ""
    move = Move.parse(choice.answer)
    receiver = "" if move.to is None else narrator.player(move.to)
    values = {"dog": receiver} if receiver else {}
    return narrator.messages.text(f"worksheets.action.{move.action}", **values)


def choice_marks(faces: Faces, puzzle: Puzzle, box: Box) -> list[Mark]:
    if not box.width:
        return []
    columns, rows = _grid(puzzle)
    width, height = (box.width + _GAP) / columns - _GAP, (box.height + _GAP) / rows - _GAP
    marks: list[Mark] = []
    for place, (letter, choice) in enumerate(puzzle.choices.items()):
        row, column = divmod(place, columns)
        cell = Box(box.x + column * (width + _GAP), box.y + row * (height + _GAP), width, height)
        marks += _cell(cell, letter, choice_face(faces, puzzle, choice), _caption(puzzle, choice))
    return marks


def _cell(cell: Box, letter: str, face: Face, caption: str) -> list[Mark]:
    inner = cell.inset(_PADDING)
    tick = tick_box(inner.x, inner.bottom - TICK_BOX)
    left = tick.box.right + 0.8
    foot = CAPTION_HEIGHT if caption else 0
    # The picture goes beside the tick box or above it, wherever it comes out larger.
    beside_box = Box(left, inner.y, inner.right - left, inner.height - foot)
    above_box = Box(inner.x, inner.y, inner.width, inner.height - TICK_BOX - 0.8)
    above = above_box.fitted(face.width, face.height).width > beside_box.fitted(face.width, face.height).width
    name = tick.box.moved(TICK_BOX, 0) if above else tick.box.moved(0, -TICK_BOX + 0.5)
    words = name.right if above else left
    marks: list[Mark] = [Panel(cell, None, DARK, 2, 0.45), Inset(face, above_box if above else beside_box)]
    marks += [tick, Label(letter, name, CAPTION_SIZE)]
    if caption:
        line = tick.box.centre[1] - foot / 2 if above else inner.bottom - foot
        marks.append(Label(caption, Box(words, line, inner.right - words, foot), CAPTION_SIZE))
    return marks
