"""A whole game between children and robots, without any screen."""

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from ....engine import Event, Game, Move, Rules, make_bot
from ....engine.bots.levels import LEVELS, Bot
from ....engine.fair_robot import FIRST_STRENGTH, FairBot
from ....engine.record import Record
from ....templates.edition.short_game import short_rules
from ...table.players import FAIR

CHILD = "child"
USUAL_BOT = "easy"  # at a class's tables, which have no one child to follow
PLAYERS = (CHILD, FAIR, *LEVELS)
SWITCHES = ("short", "open_hands", "duplicate_moves", "may_refuse")
DECLINE = Move("decline")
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
    aided: int | None = None  # the child's seat that has the memory aid
    short: bool = False  # the short game

    @classmethod
    def usual(cls, rules: Rules) -> "Setup":
        seats = (CHILD, *[FAIR] * (rules.min_players - 1))
        return cls(seats, duplicate_moves=rules.duplicate_moves, may_refuse=rules.may_refuse)

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> "Setup":
        """Raises `ValueError` for one that these rules cannot seat."""
        seats = tuple(data["seats"])
        if not set(seats) <= set(PLAYERS) or not rules.min_players <= len(seats) <= rules.max_players:
            raise ValueError(seats)
        setup = cls(seats, data["open_hands"] is True, data["duplicate_moves"] is True, data["may_refuse"] is True)
        aided = data.get("aided")
        if aided is not None and aided not in setup.children:
            raise ValueError(aided)
        return replace(setup, aided=aided, short=data.get("short") is True)

    def seating(self, seats: tuple[str, ...]) -> "Setup":
        """The memory aid goes when its child does."""
        seated = replace(self, seats=seats)
        return seated if self.aided in seated.children else replace(seated, aided=None)

    @property
    def children(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == CHILD]

    @property
    def first_child(self) -> int:
        return next(iter(self.children), 0)

    @property
    def is_shared(self) -> bool:
        """Whether others can see and hear the tablet who must not learn a child's secrets."""
        return len(self.children) > 1

    def asks_child(self, game: Game) -> bool:
        return game.winner is None and self.seats[game.to_move] == CHILD and not self.passes_over(game)

    def passes_over(self, game: Game) -> bool:
        """The child may not take the refused card, and not asking them tells no other child what they hold."""
        if game.offer is None or game.to_move not in self.children or game.legal_moves() != [DECLINE]:
            return False
        return not self.is_shared or self.open_hands or game.offer.card.crest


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


@dataclass(frozen=True, eq=False)
class Match:
    """A game's record, and who plays its seats."""

    record: Record
    setup: Setup
    strength: int = FIRST_STRENGTH  # of its fair robots, from the deal to the end

    @classmethod
    def new(cls, rules: Rules, setup: Setup, seed: int, first: int, strength: int = FIRST_STRENGTH) -> "Match":
        rules = short_rules(rules) if setup.short else rules
        rules = replace(rules, duplicate_moves=setup.duplicate_moves, may_refuse=setup.may_refuse)
        return cls(Record.new(rules, len(setup.seats), seed, first), setup, strength)

    @property
    def game(self) -> Game:
        return self.record.game

    @cached_property
    def played(self) -> tuple[PlayedMove, ...]:
        steps = zip(self.record.games, self.record.games[1:], self.record.moves, strict=False)
        return tuple(
            PlayedMove(before, after, move, not self.setup.passes_over(before)) for before, after, move in steps
        )

    @property
    def waits_for_child(self) -> bool:
        return self.setup.asks_child(self.game)

    @property
    def waits_for_robots(self) -> bool:
        return self.game.winner is None and not self.waits_for_child

    @property
    def next_first(self) -> int:
        """The seat that begins another game."""
        return (self.record.first + 1) % self.game.players

    @property
    def undoable(self) -> int | None:
        """The index of a child's last move. None after the end, when all gold has been shown."""
        return self._last_move_of(self.setup.children) if self.game.winner is None else None

    def after(self, moves: Iterable[Move]) -> "Match":
        """Raises `IllegalMove`."""
        return replace(self, record=self.record.after(moves))

    def before(self, index: int) -> "Match":
        return replace(self, record=self.record.before(index))

    def thinking(self) -> Callable[[], list[Move]]:
        """The robots' work, which another process can do."""
        return partial(_robots_moves, self.game, self.setup, self.record.seed, self.strength)

    def missed(self, seat: int) -> tuple[PlayedMove, ...]:
        """That seat's last move, if it has made one, and all moves since."""
        return self.played[self._last_move_of([seat]) or 0 :]

    @property
    def latest_news(self) -> list[Event]:
        """What the last move caused that did more than leave a card lying."""
        return next((played.events for played in reversed(self.played) if played.move != DECLINE), [])

    def _last_move_of(self, seats: list[int]) -> int | None:
        for index in reversed(range(len(self.played))):
            if self.played[index].was_asked and self.played[index].before.to_move in seats:
                return index
        return None


def _robot(player: str, seed: int, strength: int) -> Bot | FairBot:
    return FairBot(strength, seed) if player == FAIR else make_bot(player, seed)


def _robots_moves(game: Game, setup: Setup, seed: int, strength: int) -> list[Move]:
    """Until a child must choose. Robots among themselves stop after each round."""
    moves: list[Move] = []
    while game.winner is None and not setup.asks_child(game) and (setup.children or len(moves) < game.players):
        seat = game.to_move
        move = DECLINE if setup.passes_over(game) else _robot(setup.seats[seat], seed, strength).choose(game.view(seat))
        moves.append(move)
        game = game.play(move)
    return moves
