"""A game's record: its rules, its seed and its moves. Everything else follows from these."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from .game import Game
from .moves import Move
from .rules import Rules

# These were all of `Rules` when the first games were saved.
_FIRST_FIELDS = (
    *("cast", "forest_tiles", "plain_copies", "crest_copies", "gang_size", "winning_gold", "winning_treasures"),
    *("treasures", "min_players", "max_players", "face_up_cards", "duplicate_moves", "may_refuse"),
)


@dataclass(frozen=True, eq=False)
class Record:
    """Immutable, like a game. `games` has the deal, and then the game after each move."""

    seed: int
    games: tuple[Game, ...]
    moves: tuple[Move, ...] = ()

    @classmethod
    def new(cls, rules: Rules, players: int, seed: int, first: int) -> "Record":
        return cls(seed, (Game.new(rules, players, seed, first),))

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def first(self) -> int:
        """The seat that began."""
        return self.games[0].turn

    def after(self, moves: Iterable[Move]) -> "Record":
        """Raises `IllegalMove`."""
        added, games = tuple(moves), list(self.games)
        for move in added:
            games.append(games[-1].play(move))
        return replace(self, games=tuple(games), moves=self.moves + added)

    def before(self, index: int) -> "Record":
        """Without the move at this index and all later ones."""
        return replace(self, games=self.games[: index + 1], moves=self.moves[:index])


def rules_key(rules: Rules) -> str:
    """Names the rules that a record is for. A field that `Rules` gains counts only where it is not at its default."""
    values = {
        field.name: getattr(rules, field.name)
        for field in fields(rules)
        if field.name in _FIRST_FIELDS or getattr(rules, field.name) != field.default
    }
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
