"""The numbers that a game is played by, and whether a game can be played by them at all."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card

RULE_IDS = (
    "setup",
    "order",
    "take",
    "keep",
    "crest",
    "give-new",
    "give-duplicate",
    "castle",
    "gang",
    "gift-gang",
    "refill",
    "win-cards",
    "win-gold",
    "pro-move",
    "pro-refuse",
)


class Shortage(NamedTuple):
    """Why some rules cannot be played: there are `has` of something, and it takes `needs`."""

    name: str
    has: int
    needs: int


@dataclass(frozen=True)
class Rules:
    """An edition's numbers, as `load_spec().rules` gives them, and the two professional switches."""

    cast: tuple[str, ...]
    forest_tiles: int
    plain_copies: int
    crest_copies: int
    gang_size: int
    winning_gold: int
    winning_treasures: int
    treasures: tuple[tuple[int, int], ...]  # (bags on a card, how many such cards)
    min_players: int
    max_players: int
    face_up_cards: int
    duplicate_moves: bool = False
    may_refuse: bool = False

    @property
    def lap(self) -> int:
        """Steps once round the ring. The castle is tile 0."""
        return self.forest_tiles + 1

    def robber_deck(self) -> tuple[Card, ...]:
        crests = (False,) * self.plain_copies + (True,) * self.crest_copies
        return tuple(Card(robber, crest) for robber in self.cast for crest in crests)

    def treasure_deck(self) -> tuple[int, ...]:
        return tuple(bags for bags, count in sorted(self.treasures) for _ in range(count))

    def winning_rule(self, treasures: tuple[int, ...]) -> str | None:
        """The rule by which these treasure cards win, if they do."""
        if len(treasures) >= self.winning_treasures:
            return "win-cards"
        return "win-gold" if sum(treasures) >= self.winning_gold else None

    def shortages(self, players: int) -> list[Shortage]:
        """What could stop a game of that many players from reaching its end."""
        copies = self.plain_copies + self.crest_copies
        most_in_hands = players * (self.gang_size - 1)
        needs = [
            Shortage("cast-too-small", len(self.cast), self.gang_size),
            Shortage("ring-too-short", self.forest_tiles, self.gang_size - 1),
            Shortage("robbers-run-out", len(self.cast) * copies, most_in_hands + self.face_up_cards),
        ]
        treasures = self.treasure_deck()
        too_rich_to_share = sum(treasures) > players * (self.winning_gold - 1)
        if not too_rich_to_share and max(treasures, default=0) < self.winning_gold:
            needs.append(Shortage("treasures-run-out", len(treasures), players * (self.winning_treasures - 1) + 1))
        return [shortage for shortage in needs if shortage.has < shortage.needs]
