"""A move played out again, with only what was sure to follow: no card is turned up, and no gold shown."""

from dataclasses import replace

from ....engine import Event, Game, Move
from ....engine.view import MoveView, view_move
from ....templates.edition.narration import Narrator

_CLAIM, _DECLINE = Move("claim"), Move("decline")
_MOST_DRAWS = 4  # a giver's and a receiver's, in two moves


class Reteller(Narrator):
    """Tells of a treasure without its gold."""

    def event(self, event: Event) -> str:
        if event.kind == "treasure" and event.seat == self.you:
            return self.messages.text("review.treasure")
        return super().event(event)


def replayed(game: Game, moves: list[Move], seat: int, open_hands: bool) -> list[MoveView]:
    """As that seat sees them. A refused card goes to the first who may claim it."""
    game, shown = _without_luck(game, seat), []
    for move in moves:
        lying = len(game.face_up) - (move.card is not None)
        while game.winner is None:
            before, game = game, game.play(move)
            game = replace(game, face_up=game.face_up[:lying])
            if move != _DECLINE or before.to_move == seat:
                events = [event._replace(gold=None) for event in game.events if event.rule != "refill"]
                shown.append(view_move(before, events, seat, open_hands))
            if game.offer is None:
                break
            move = _CLAIM if _CLAIM in game.legal_moves() else _DECLINE
    return shown


def _without_luck(game: Game, seat: int) -> Game:
    """Every unseen treasure is the poorest, so whoever wins here was sure to."""
    poorest = min(game.rules.treasure_deck())
    treasures = tuple(own if owner == seat else (poorest,) * len(own) for owner, own in enumerate(game.treasures))
    return replace(game, treasures=treasures, treasure_pile=(poorest,) * _MOST_DRAWS)
