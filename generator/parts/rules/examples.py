"""The rulebook's worked examples. Each is set up from the edition's own cast and played by the engine."""

from dataclasses import dataclass, replace
from functools import cached_property

from ....engine import Card, Event, Game, IllegalMove, Move, PositionError, Rules
from ....engine.moves import Action

GIVER, RECEIVER = 0, 1


@dataclass(frozen=True)
class Example:
    before: Game
    move: Move
    answer: Move | None = None  # to a refusal

    @property
    def card(self) -> Card:
        assert self.move.card
        return self.move.card

    @cached_property
    def after(self) -> Game:
        game = self.before.play(self.move)
        return game.play(self.answer) if self.answer else game

    @property
    def broken_rule(self) -> str | None:
        try:
            _ = self.after
        except IllegalMove as refusal:
            return refusal.rule
        return None

    def event(self, kind: str) -> Event | None:
        return next((event for event in self.after.events if event.kind == kind), None)

    def outcome(self) -> tuple[str, ...]:
        """The rule that refuses the move, or else the rules that it sets off."""
        if self.broken_rule:
            return ("refused", self.broken_rule)
        return tuple(dict.fromkeys(event.rule for event in self.after.events if event.rule != "refill"))


# What each example must come to, or its caption would be wrong.
OUTCOMES = {
    "keep_new": ("keep",),
    "keep_duplicate": ("refused", "keep"),
    "keep_crest": ("refused", "crest"),
    "give_new": ("give-new",),
    "give_duplicate": ("give-duplicate",),
    "castle": ("give-new", "castle"),
    "gang": ("keep", "gang"),
    "pro_move": ("give-duplicate", "pro-move"),
    "pro_refuse": ("pro-refuse",),
}


def worked_examples(rules: Rules) -> dict[str, Example]:
    """Those of the examples that hold in this edition."""
    plain = [Card(robber, crest=not rules.plain_copies) for robber in rules.cast]
    crested = [Card(robber, crest=bool(rules.crest_copies)) for robber in rules.cast]
    few = min(2, rules.gang_size - 2)
    most = min(3, rules.gang_size - 2)
    almost_a_gang = [*plain[: rules.gang_size - 2], crested[rules.gang_size - 2]]
    for_pros = replace(rules, duplicate_moves=True, may_refuse=True)
    examples = {
        "keep_new": example_of(rules, "keep", plain[0], plain[1 : 1 + few]),
        "keep_duplicate": example_of(rules, "keep", plain[1], plain[1 : 1 + max(1, few)]),
        "keep_crest": example_of(rules, "keep", crested[0], plain[1 : 1 + few]),
        "give_new": example_of(rules, "give", crested[1], [plain[0], *plain[2:]][:few], int(rules.lap > few + 2)),
        "give_duplicate": example_of(rules, "give", plain[0], crested[:1], 1),
        "castle": example_of(rules, "give", plain[-1], plain[:most], rules.lap - max(1, most)),
        "gang": example_of(rules, "keep", plain[rules.gang_size - 1], almost_a_gang),
        "pro_move": example_of(for_pros, "give", plain[0], [crested[0], plain[-1]][: rules.gang_size - 1], 1),
        "pro_refuse": example_of(for_pros, "refuse", plain[1], [plain[0], *plain[2:]][:few]),
    }
    return {name: example for name, example in examples.items() if example and example.outcome() == OUTCOMES[name]}


def example_of(rules: Rules, action: Action, card: Card, hand: list[Card], tile: int = 0) -> Example | None:
    """`hand` is that of whoever the card would go to, and all dogs stand on `tile`. None if a card is lacking."""
    players = max(2, rules.min_players)
    holder = GIVER if action == "keep" else RECEIVER
    spare = list(rules.robber_deck())
    for used in (card, *hand):
        if used in spare:
            spare.remove(used)
    position = {
        "turn": GIVER,
        "face_up": [str(card), str(spare[-1])],
        "hands": [[str(held) for held in hand] if seat == holder else [] for seat in range(players)],
        "dogs": [tile] * players,
        "treasures": [[] for _ in range(players)],
        "treasure_pile": [min(rules.treasure_deck())],
    }
    move = Move(action, card, RECEIVER if action == "give" else None)
    try:
        return Example(Game.from_dict(rules, position), move, Move("claim") if action == "refuse" else None)
    except PositionError:
        return None
