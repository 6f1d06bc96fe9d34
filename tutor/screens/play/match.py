"""A whole game between children and bots at one tablet, without any widget."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ....engine import Game, Move, Rules, make_bot
from ....engine.bots.levels import LEVELS

CHILD = "child"
USUAL_BOT = "easy"
PLAYERS = (CHILD, *LEVELS)
SWITCHES = ("open_hands", "duplicate_moves", "may_refuse")


@dataclass(frozen=True)
class Setup:
    """One of `PLAYERS` for each seat, and what they have agreed on."""

    seats: tuple[str, ...]
    open_hands: bool = False
    duplicate_moves: bool = False
    may_refuse: bool = False

    @classmethod
    def usual(cls, rules: Rules) -> "Setup":
        seats = (CHILD, *[USUAL_BOT] * (rules.min_players - 1))
        return cls(seats, duplicate_moves=rules.duplicate_moves, may_refuse=rules.may_refuse)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Setup":
        return cls(tuple(data["seats"]), *(data[switch] is True for switch in SWITCHES))

    @property
    def children(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == CHILD]

    @property
    def first_child(self) -> int:
        return next(iter(self.children), 0)


class PlayedMove(NamedTuple):
    """One move, as the games on either side of it."""

    before: Game
    after: Game


class Match:
    """A seed and the moves so far. Undoing, watching again and resuming all replay them."""

    def __init__(self, rules: Rules, setup: Setup, seed: int, first: int, moves: Iterable[str] = ()) -> None:
        self.setup, self.seed, self.first = setup, seed, first
        rules = replace(rules, duplicate_moves=setup.duplicate_moves, may_refuse=setup.may_refuse)
        self._dealt = Game.new(rules, len(setup.seats), seed, first)
        self._replay([Move.parse(move) for move in moves])
        self._holder: int | None = None

    @property
    def viewer(self) -> int | None:
        """The child whose secrets may be on the screen. None while everybody may be looking."""
        children = self.setup.children
        return children[0] if len(children) == 1 else self._holder

    @property
    def waits_for_child(self) -> bool:
        return self.game.winner is None and self.setup.seats[self.game.to_move] == CHILD

    @property
    def must_pass(self) -> bool:
        return self.waits_for_child and self.viewer != self.game.to_move

    @property
    def can_undo(self) -> bool:
        """Not after the end, when all gold has been shown."""
        return self.game.winner is None and any(seat in self.setup.children for seat in self._movers)

    def hand_over(self) -> None:
        if self.must_pass:
            self._holder = self.game.to_move

    def play(self, move: Move) -> PlayedMove:
        """A child's move. Raises `IllegalMove`."""
        played = self._made(move)
        if self._holder != self.game.to_move or self.game.winner is not None:
            self._holder = None
        return played

    def let_bots_play(self) -> list[PlayedMove]:
        """Until a child must choose. Bots among themselves stop after each round."""
        turns: list[PlayedMove] = []
        while self.game.winner is None and not self.waits_for_child:
            if not self.setup.children and len(turns) == self.game.players:
                break
            seat = self.game.to_move
            turns.append(self._made(make_bot(self.setup.seats[seat], self.seed).choose(self.game.view(seat))))
        return turns

    def undo(self) -> None:
        """Take back the last move of a child, with the bots' moves after it."""
        if self.can_undo:
            self._replay(self.moves[: self._last_move_of(self.setup.children)])
            if self._holder != self.game.to_move:
                self._holder = None

    def missed(self) -> list[PlayedMove]:
        """The last move of the seat that must choose, if it has made one, and all moves since."""
        return list(self._turns())[self._last_move_of([self.game.to_move]) :]

    def _last_move_of(self, seats: list[int]) -> int:
        return max((number for number, seat in enumerate(self._movers) if seat in seats), default=0)

    def _turns(self) -> Iterator[PlayedMove]:
        game = self._dealt
        for move in self.moves:
            before, game = game, game.play(move)
            yield PlayedMove(before, game)

    def _replay(self, moves: list[Move]) -> None:
        self.game = self._dealt
        self.moves: list[Move] = []
        self._movers: list[int] = []
        for move in moves:
            self._made(move)

    def _made(self, move: Move) -> PlayedMove:
        turn = PlayedMove(self.game, self.game.play(move))
        self.game = turn.after
        self.moves.append(move)
        self._movers.append(turn.before.to_move)
        return turn
