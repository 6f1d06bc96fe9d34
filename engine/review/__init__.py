"""Looking back on a game: where another move would have won clearly more often, by what the player could know."""

from collections.abc import Iterable

from ..checks import whole_number
from ..events import Event
from ..game import Game
from ..moves import Move
from ..view import view_events
from .decision import Decision
from .points import Point, point_at

__all__ = ["Point", "review"]

MOST_POINTS = 3
CLEAR_GAIN = 0.06


def review(start: Game, moves: Iterable[Move | str], seat: int) -> list[Point]:
    """At most three turning points, in the order of play. The same game always gives the same ones."""
    decisions, caused = _replayed(start, moves, whole_number("seat", seat, range(start.players)))
    slips = []
    for decision in decisions:
        if alternatives := decision.alternatives:
            decision.imagine([decision.played, *alternatives], 48)
            better = max(alternatives, key=decision.gain)
            if decision.gain(better) >= CLEAR_GAIN:
                slips.append(point_at(decision, better, (), caused))
    worst = sorted(slips, key=lambda point: -point.gain)[:MOST_POINTS]
    return sorted(worst, key=lambda point: point.index)


def _replayed(game: Game, moves: Iterable[Move | str], seat: int) -> tuple[list[Decision], list[tuple[Event, ...]]]:
    decisions, caused = [], []
    for index, given in enumerate(moves):
        move = given if isinstance(given, Move) else Move.parse(given)
        before, game = game, game.play(move)
        caused.append(view_events(game.events, seat))
        if before.to_move == seat:
            decisions.append(Decision(index, before.view(seat), move))
    return [decision for decision in decisions if decision.is_clear and len(decision.effects) > 1], caused
