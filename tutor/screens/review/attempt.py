"""A child's second try at a turning point. It changes no game, and is recorded nowhere."""

from typing import NamedTuple

from ....engine import Card, Game, Move
from ....engine.scenarios.scenario import attempts
from ....engine.turn import broken_rule


class Attempt(NamedTuple):
    picked: Card | None = None
    has_strayed: bool = False  # by a tap on something else before a card
    refused: tuple[Move, str] | None = None  # with the rule that it broke
    move: Move | None = None

    def after(self, verb: str, value: str, game: Game) -> "Attempt":
        if verb == "pick":
            return Attempt(next((card for card in game.face_up if str(card) == value and not game.offer), None))
        if verb == "stray":
            return Attempt(has_strayed=True)
        move = next((move for move in attempts(game) if str(move) == value), None) if verb == "answer" else None
        if move is None:
            return self
        rule = broken_rule(game, move)
        return Attempt(refused=(move, rule)) if rule else Attempt(move=move)
