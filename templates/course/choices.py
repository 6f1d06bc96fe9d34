"""Each possible answer in words and as a picture, for a child who cannot read yet."""

from typing import NamedTuple

from ...engine import Card, Move
from ...engine.scenarios.scenario import DISCARDS, NOBODY, Scenario
from ..edition.narration import Narrator
from ..faces.pieces import Faces
from ..graphics.geometry import Box
from ..graphics.layers import Face, Inset, Label, Layer, Placed, placed
from ..graphics.pictures import Artwork, Picture

_SQUARE = Box(0, 0, 30, 30)
_NUMERAL = Box(0, 0, 54, 19)
_TALLY = Box(0, 19, 54, 11)
_STRIP = Box(0, 0, 76, 30)
COUNTED = {"steps": "count.steps", "cards": "count.cards", "turned": "count.cards"}  # the questions for a number
_ACTION_ICONS = {"keep": "keep", "claim": "keep", "give": "arrow", "refuse": "discard", "decline": "no"}


class Choice(NamedTuple):
    answer: str  # its key in `Scenario.verdicts`
    label: str
    face: Face


def choices_of(scenario: Scenario, faces: Faces, narrator: Narrator) -> tuple[Choice, ...]:
    if scenario.question is None:
        return tuple(_move(answer, scenario, faces, narrator) for answer in scenario.verdicts)
    ask = scenario.question.ask
    if ask == "tile":
        return tuple(_tile(answer, scenario, faces, narrator) for answer in scenario.verdicts)
    return tuple(Choice(answer, *_option(ask, answer, faces, narrator)) for answer in scenario.verdicts)


def move_face(move: Move, seat: int, faces: Faces) -> Face:
    """The card, what is done with it, and the dog of whom that concerns."""
    assert move.card is not None
    layers = (
        Inset(faces.robber(move.card), Box(0, 0, 22, 30)),
        Placed(Artwork(f"icon-{_ACTION_ICONS[move.action]}"), Box(26, 4, 22, 22)),
        placed(faces.dog_picture(seat if move.to is None else move.to), Box(51, 0, 25, 30)),
    )
    return Face(str(move), "choice", _STRIP.width, _STRIP.height, layers)


def _move(answer: str, scenario: Scenario, faces: Faces, narrator: Narrator) -> Choice:
    move, game = Move.parse(answer), scenario.game
    if game.offer:
        move = Move(move.action, game.offer.card)
    return Choice(answer, narrator.move(move, game.to_move), move_face(move, game.to_move, faces))


def _tile(answer: str, scenario: Scenario, faces: Faces, narrator: Narrator) -> Choice:
    """No tile has a number, so it is named by how far it is from the dog."""
    tile, game, text = int(answer), scenario.game, narrator.messages.text
    steps = (tile - game.dogs[scenario.subject]) % game.rules.lap
    label = text("lesson.choice.further", count=steps) if steps else text("lesson.choice.same_tile")
    return Choice(answer, label if tile else text("lesson.choice.castle"), faces.tile(tile))


def _option(ask: str, answer: str, faces: Faces, narrator: Narrator) -> tuple[str, Face]:
    text = narrator.messages.text
    if ask in COUNTED:
        return text(COUNTED[ask], count=int(answer)), _number(int(answer), ask, faces)
    if ask == "held":
        return narrator.robber(answer), faces.robber(Card(answer))
    if answer in (NOBODY, DISCARDS):
        return text(f"lesson.choice.{answer}"), _nobody(faces) if answer == NOBODY else _alone(Artwork("icon-discard"))
    return narrator.player(int(answer)), _alone(faces.dog_picture(int(answer)))


def _alone(picture: Picture | Face) -> Face:
    return Face("picture", "choice", _SQUARE.width, _SQUARE.height, (placed(picture, _SQUARE),))


def _nobody(faces: Faces) -> Face:
    """Dogs, struck out. The red cross is kept for "wrong", which it would seem to say."""
    dogs = (placed(faces.dog_picture(seat), Box(3.5 + 9 * seat, 6, 14, 17)) for seat in range(2))
    return Face("nobody", "choice", _SQUARE.width, _SQUARE.height, (*dogs, Placed(Artwork("icon-none"), _SQUARE)))


def _number(number: int, ask: str, faces: Faces) -> Face:
    """A numeral over that many paw prints or cards."""
    layers: list[Layer] = [Label(str(number), _NUMERAL, 50)]
    width = min(_TALLY.height, _TALLY.width / max(number, 1))
    for index in range(number):
        box = Box(_TALLY.centre[0] + (index - number / 2) * width, _TALLY.y, width, _TALLY.height)
        layers.append(Placed(Artwork("icon-paw"), box) if ask == "steps" else Inset(faces.robber_back(), box))
    return Face(f"{ask}-{number}", "choice", _TALLY.width, _TALLY.bottom, tuple(layers))
