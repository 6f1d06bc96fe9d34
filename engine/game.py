"""A game in progress: the engine's front door."""

import random
from collections.abc import Collection, Mapping
from typing import Any, overload

from .checks import check_table, whole_number
from .errors import IllegalMove
from .moves import Move
from .position import read_position, write_position
from .rules import Rules
from .shuffle import Shuffler
from .state import State
from .turn import after, broken_rule
from .view import TableView, View, choices, view_of

_FRESH_SEED_BITS = 48  # JavaScript reads such a number from JSON without loss


class Game(State):
    """An immutable game. `play` returns the next one, whose `events` tell what the move caused."""

    @classmethod
    def new(cls, rules: Rules, players: int, seed: int | None = None, first: int = 0) -> "Game":
        """Shuffle and lay out a game. The same seed always gives the same one."""
        check_table(rules, players)
        if seed is None:
            seed = random.SystemRandom().getrandbits(_FRESH_SEED_BITS)
        robbers, shuffler = Shuffler(whole_number("seed", seed)).shuffled(rules.robber_deck())
        treasures, shuffler = shuffler.shuffled(rules.treasure_deck())
        return cls(
            rules=rules,
            turn=whole_number("first", first, range(players)),
            face_up=robbers[: rules.face_up_cards],
            hands=((),) * players,
            dogs=(0,) * players,
            treasures=((),) * players,
            robber_pile=robbers[rules.face_up_cards :],
            treasure_pile=treasures,
            discards=(),
            shuffler=shuffler,
        )

    @classmethod
    def from_dict(cls, rules: Rules, position: Mapping[str, Any]) -> "Game":
        """Set up a position. Cards that it does not name go underneath the piles."""
        return cls(**vars(read_position(rules, position)))

    def to_dict(self) -> dict[str, Any]:
        """The position, ready for JSON, with all that the game needs to go on identically."""
        return write_position(self)

    def legal_moves(self) -> list[Move]:
        if self.winner is not None:
            return []
        seat = self.to_move
        return list(choices(self.rules, seat, self.players, self.hands[seat], self.face_up, self.offer))

    def play(self, move: Move | str) -> "Game":
        """The game after a move, given as a `Move` or in its notation."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if rule := broken_rule(self, move):
            raise IllegalMove(rule, str(move))
        return after(self, move)

    @overload
    def view(self, seat: int, *, open_hands: bool = False, open_gold: Collection[int] = ()) -> View: ...

    @overload
    def view(self, seat: None, *, open_hands: bool = False, open_gold: Collection[int] = ()) -> TableView: ...

    def view(self, seat: int | None, *, open_hands: bool = False, open_gold: Collection[int] = ()) -> TableView:
        """All that this seat may know, or with None an onlooker. The seats in `open_gold` have turned theirs up."""
        if seat is not None:
            seat = whole_number("seat", seat, range(self.players))
        return view_of(self, seat, open_hands, open_gold)
