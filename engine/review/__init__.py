"""Looking back on a game: where another move would have won clearly more often, by what the player could know."""

from collections.abc import Collection, Iterable

from ..checks import whole_number
from ..game import Game
from ..moves import Move
from .decision import decisions_of
from .findings import Point, Praise, Review
from .judging import judged

__all__ = ["Point", "Praise", "Review", "full_review", "review"]


def review(start: Game, moves: Iterable[Move | str], seat: int) -> list[Point]:
    """At most three turning points, in the order of play. The same game always gives the same ones."""
    return list(full_review(start, moves, seat).points)


def full_review(start: Game, moves: Iterable[Move | str], seat: int, stood_in: Collection[int] = ()) -> Review:
    """The same, with the seat's finest move and whether it played carefully. Raises `IllegalMove`.

    `stood_in` are the indexes of moves that somebody else made while the player was away.
    """
    return judged(decisions_of(start, moves, whole_number("seat", seat, range(start.players)), stood_in))
