"""A puzzle's possible answers as pictures, each with a letter and a box to tick."""

import math

from ....engine import Card, Move
from ....engine.scenarios.scenario import DISCARDS, NOBODY
from ....templates.course.choices import COUNTED, Choice
from ....templates.faces.pieces import Faces
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Face, Inset, Label, Panel
from ....templates.graphics.pictures import DARK
from ...layout.flow import Block
from .figures import Figure, arrow_lines, captioned, centred_in, shown, side_by_side, tick_box
from .puzzles import Puzzle, even_parts
from .simple_faces import SIMPLE_CARD, dog, icon, nobody, robber_card

_GAP = 2.0
_PADDING = 1.5
_BESIDE_TICK_BOX = 3.0
_ARROW = 11.0  # at the card's scale
_NUMERAL = Box(0, 0, 9, 14)
_NUMERAL_SIZE = 32
_TALLEST = {"number": _NUMERAL.height, "dog": 24.0, "move": 34.0, "card": math.inf}
_DOG_HEIGHT = 0.74  # of a card's
_ACTION_ICONS = {"keep": "icon-keep", "claim": "icon-keep", "refuse": "icon-discard", "decline": "icon-no"}
_ASKED_FOR_A_CARD = ("collect", "gang")  # these questions say what is done with it


def _kind(puzzle: Puzzle) -> str:
    if puzzle.scenario.question is None:
        return "card" if all(move.action == "keep" for move in puzzle.moves) else "move"
    return "number" if puzzle.task.topic in COUNTED else "card" if puzzle.task.topic == "held" else "dog"


def choice_face(faces: Faces, puzzle: Puzzle, choice: Choice) -> Face:
    answer, game = choice.answer, puzzle.task.position
    if puzzle.scenario.question is None:
        return _move_face(faces, puzzle, Move.parse(answer))
    if _kind(puzzle) == "number":
        box = _NUMERAL._replace(width=_NUMERAL.width * len(answer))
        return Face(answer, "choice", box.width, box.height, (Label(answer, box, _NUMERAL_SIZE),))
    if _kind(puzzle) == "card":
        return robber_card(faces, Card(answer))
    if answer == NOBODY:
        return nobody(faces, game.players)
    return icon("icon-discard") if answer == DISCARDS else dog(faces, int(answer))


def _move_face(faces: Faces, puzzle: Puzzle, move: Move) -> Face:
    offer = puzzle.task.position.offer
    card = offer.card if offer else move.card
    assert card
    if _kind(puzzle) == "card":
        return robber_card(faces, card)
    target = Box(SIMPLE_CARD.right + _ARROW, 0, SIMPLE_CARD.width + 2, SIMPLE_CARD.height)
    middle = SIMPLE_CARD.centre[1]
    layers = (
        Inset(robber_card(faces, card), SIMPLE_CARD),
        *arrow_lines((SIMPLE_CARD.right + 1.5, middle), (target.x - 1.5, middle)),
        Inset(icon(_ACTION_ICONS[move.action]) if move.to is None else dog(faces, move.to), target),
    )
    return Face(str(move), "choice", target.right, target.height, layers)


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


def choice_rows(faces: Faces, puzzle: Puzzle, card_height: float, room: float) -> list[Figure]:
    """Cells of one size that fill the width. Tiles need none, as they are ticked on the track."""
    if puzzle.task.topic == "tile":
        return []
    kind, lang = _kind(puzzle), faces.messages.code
    height = min(_TALLEST[kind], card_height * (_DOG_HEIGHT if kind == "dog" else 1))
    answers = []
    for letter, choice in puzzle.choices.items():
        picture = captioned(shown(choice_face(faces, puzzle, choice), height), _caption(puzzle, choice), lang)
        answers.append(side_by_side([captioned(tick_box(), letter, lang), picture], _BESIDE_TICK_BOX))
    most_across = int((room + _GAP) // (max(answer.width for answer in answers) + 2 * _PADDING + _GAP))
    rows = even_parts(answers, math.ceil(len(answers) / most_across))
    width = (room + _GAP) / max(map(len, rows)) - _GAP
    cell = Box(0, 0, width, max(answer.height for answer in answers) + 2 * _PADDING)
    return [side_by_side((_in_cell(answer, cell) for answer in row), _GAP) for row in rows]


def _in_cell(answer: Figure, cell: Box) -> Figure:
    marks = (Panel(cell, None, DARK, 2.5), centred_in(cell.width, answer).at(0, (cell.height - answer.height) / 2))
    return Figure(cell.width, Block(cell.height, marks))
