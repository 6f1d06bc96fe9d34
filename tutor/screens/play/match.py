"""A whole game between children and bots, without any widget."""

import random
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ....engine import Event, Game, Move, Rules, make_bot
from ....engine.bots.levels import LEVELS

CHILD = "child"
USUAL_BOT = "easy"
PLAYERS = (CHILD, *LEVELS)
SWITCHES = ("open_hands", "duplicate_moves", "may_refuse")
_DECLINE = Move("decline")
_SEED_BITS = 48


def fresh_seed() -> int:
    return random.SystemRandom().getrandbits(_SEED_BITS)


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
    move: Move
    was_asked: bool  # False where nobody had to choose

    @property
    def events(self) -> list[Event]:
        """Those worth showing."""
        return [event for event in self.after.events if self.was_asked or event.kind != "decline"]


class Match:
    """A seed and the moves so far. Resuming replays them."""

    def __init__(self, rules: Rules, setup: Setup, seed: int, first: int, moves: Iterable[str] = ()) -> None:
        self.setup, self.seed, self.first = setup, seed, first
        rules = replace(rules, duplicate_moves=setup.duplicate_moves, may_refuse=setup.may_refuse)
        self.game = Game.new(rules, len(setup.seats), seed, first)
        self.played: tuple[PlayedMove, ...] = ()
        self._holder: int | None = None
        for move in moves:
            self._made(Move.parse(move))

    @property
    def moves(self) -> list[Move]:
        return [played.move for played in self.played]

    @property
    def viewer(self) -> int | None:
        """The child whose secrets may be on the screen. None while everybody may be looking."""
        children = self.setup.children
        return children[0] if len(children) == 1 else self._holder

    @property
    def is_shared(self) -> bool:
        """Whether others can see and hear the tablet who must not learn a child's secrets."""
        return len(self.setup.children) > 1

    @property
    def waits_for_child(self) -> bool:
        return self.game.winner is None and self.setup.seats[self.game.to_move] == CHILD and not self._needs_no_asking

    @property
    def _needs_no_asking(self) -> bool:
        """The child may not take the refused card, and passing them over tells no other child what they hold."""
        game = self.game
        if game.offer is None or game.to_move not in self.setup.children or game.legal_moves() != [_DECLINE]:
            return False
        return not self.is_shared or self.setup.open_hands or game.offer.card.crest

    @property
    def must_pass(self) -> bool:
        return self.waits_for_child and self.viewer != self.game.to_move

    @property
    def can_undo(self) -> bool:
        """Not after the end, when all gold has been shown."""
        return self.game.winner is None and self._last_move_of(self.setup.children) is not None

    def hand_over(self) -> None:
        if self.must_pass:
            self._holder = self.game.to_move

    def put_down(self) -> None:
        """Anybody may pick the tablet up next."""
        self._holder = None

    def play(self, move: Move) -> PlayedMove:
        """A child's move. Everybody watches it, unless it only leaves a card lying. Raises `IllegalMove`."""
        played = self._made(move)
        if move != _DECLINE or self._holder != self.game.to_move:
            self.put_down()
        return played

    def let_bots_play(self) -> list[PlayedMove]:
        """Until a child must choose. Bots among themselves stop after each round."""
        turns: list[PlayedMove] = []
        while self.game.winner is None and not self.waits_for_child:
            if not self.setup.children and len(turns) == self.game.players:
                break
            seat = self.game.to_move
            if self._needs_no_asking:
                turns.append(self._made(_DECLINE))
            else:
                turns.append(self._made(make_bot(self.setup.seats[seat], self.seed).choose(self.game.view(seat))))
        return turns

    def undo(self) -> PlayedMove | None:
        """Take back the last move of a child, with the bots' moves after it."""
        last = self._last_move_of(self.setup.children)
        if last is None or not self.can_undo:
            return None
        undone = self.played[last]
        self.game, self.played = undone.before, self.played[:last]
        if self._holder != self.game.to_move:
            self.put_down()
        return undone

    def missed(self, seat: int) -> tuple[PlayedMove, ...]:
        """That seat's last move, if it has made one, and all moves since."""
        return self.played[self._last_move_of([seat]) or 0 :]

    def continued(self, seats: tuple[str, ...]) -> "Match":
        """A copy for these players to go on with, while others still draw this one."""
        match = copy(self)
        match.setup = replace(self.setup, seats=seats)
        return match

    @property
    def latest_news(self) -> list[Event]:
        """What the last move caused that did more than leave a card lying."""
        return next((played.events for played in reversed(self.played) if played.move != _DECLINE), [])

    def _last_move_of(self, seats: list[int]) -> int | None:
        numbered = enumerate(self.played)
        return max(
            (number for number, each in numbered if each.was_asked and each.before.to_move in seats), default=None
        )

    def _made(self, move: Move) -> PlayedMove:
        played = PlayedMove(self.game, self.game.play(move), move, not self._needs_no_asking)
        self.game = played.after
        self.played += (played,)
        return played
