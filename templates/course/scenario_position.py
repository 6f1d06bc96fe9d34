"""The cards, moves and position in a scenario file, checked so that a teacher hears of every slip."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ...engine import Card, Game, Move, NotationError, PositionError, Rules
from ...engine.checks import SWITCHES
from ..edition.spec import BAGS_ON_A_CARD, MOST_CARDS
from ..files.faults import quoted
from ..files.fields import Fields
from ..wording.languages import Language

_PILES = ("face_up", "robber_pile", "discards")
_KEYS = ("turn", "hands", "dogs", "treasures", "treasure_pile", *_PILES, *SWITCHES)
MOST_MOVES = 20


@dataclass(frozen=True)
class Notation:
    """Reads what a file writes. `cast` gives the edition's robber for each id that the file may use."""

    rules: Rules
    cast: Mapping[str, str]
    languages: Sequence[Language] = ()  # the edition's own, whose forms and genders a text may ask for

    def robber(self, fields: Fields, key: str, written: str) -> str | None:
        if written not in self.cast:
            fields.unknown(key, written, self.cast)
        return self.cast.get(written)

    def cards(self, fields: Fields, key: str) -> list[Card]:
        cards = []
        for written in fields.texts(key, MOST_CARDS) or ():
            try:
                card = Card.parse("+".join(part.strip() for part in written.split("+")))
            except NotationError:
                fields.fault(key, "scenario.card", {"value": quoted(written)})
            else:
                cards.append(Card(self.robber(fields, key, card.robber) or "", card.crest))
        return cards

    def moves(self, fields: Fields, key: str, most: int = MOST_MOVES) -> tuple[Move, ...]:
        moves = []
        for written in fields.texts(key, most) or ():
            try:
                move = Move.parse(written)
            except NotationError:
                fields.fault(key, "scenario.move", {"value": quoted(written)})
                continue
            if move.card:
                move = replace(move, card=Card(self.robber(fields, key, move.card.robber) or "", move.card.crest))
            moves.append(move)
        return tuple(moves)

    def position(self, fields: Fields) -> Game | None:
        """Unlike in a saved game, `turn`, `dogs` and `treasures` may be absent, and a dog may count backwards."""
        rules, faults_before = self.rules, len(fields.faults)
        fields.allow_only(_KEYS)
        fields.require("face_up", "hands")
        seats = fields.entries("hands", rules.max_players)
        hands = [self.cards(seats, seat) for seat in seats.values]
        piles = {key: self.cards(fields, key) for key in _PILES}
        owners = fields.entries("treasures", rules.max_players)
        treasures = [_numbers(owners, seat, BAGS_ON_A_CARD) for seat in owners.values] or [[] for _ in hands]
        dogs = _numbers(fields, "dogs", range(1 - rules.lap, rules.lap)) or [0] * len(hands)
        treasure_pile = _numbers(fields, "treasure_pile", BAGS_ON_A_CARD)
        position = {
            "turn": fields.number("turn", range(len(hands) or rules.max_players)) or 0,
            "hands": [[str(card) for card in hand] for hand in hands],
            "dogs": [tile % rules.lap for tile in dogs],
            "treasures": treasures,
            "treasure_pile": treasure_pile,
            **{key: [str(card) for card in cards] for key, cards in piles.items()},
            **{key: bool(fields.switch(key)) for key in SWITCHES},
        }
        if len(fields.faults) == faults_before:
            drawn = [gold for own in (*treasures, treasure_pile) for gold in own]
            _check_copies(fields, drawn, rules.treasure_deck())
            self._check_seats(fields, hands, {"dogs": len(dogs), "treasures": len(treasures)})
            self._check_cards(fields, hands, piles)
        if len(fields.faults) > faults_before:
            return None
        try:
            return Game.from_dict(rules, position)
        except PositionError as error:
            fields.fault("", "scenario.impossible", {"reason": str(error)})
            return None

    def _check_seats(self, fields: Fields, hands: list[list[Card]], lengths: Mapping[str, int]) -> None:
        if len(hands) < self.rules.min_players:
            fields.fault("hands", "scenario.few_hands", {"least": self.rules.min_players})
        if any(len({card.robber for card in hand}) < len(hand) or len(hand) >= self.rules.gang_size for hand in hands):
            fields.fault("hands", "scenario.hand", {"most": self.rules.gang_size - 1})
        for key, length in lengths.items():
            if length != len(hands):
                fields.fault(key, "scenario.one_each", {"players": len(hands)})

    def _check_cards(self, fields: Fields, hands: list[list[Card]], piles: Mapping[str, list[Card]]) -> None:
        if len(piles["face_up"]) != self.rules.face_up_cards:
            fields.fault("face_up", "scenario.face_up", {"needs": self.rules.face_up_cards})
        _check_copies(fields, [card for cards in (*hands, *piles.values()) for card in cards], self.rules.robber_deck())


def _check_copies(fields: Fields, named: Sequence[object], deck: Sequence[object]) -> None:
    for card in Counter(named) - Counter(deck):
        fields.fault("", "scenario.copies", {"value": str(card), "most": deck.count(card)})


def _numbers(fields: Fields, key: str, allowed: range) -> list[int]:
    entries = fields.entries(key, MOST_CARDS)
    return [entries.number(number, allowed) or 0 for number in entries.values]
