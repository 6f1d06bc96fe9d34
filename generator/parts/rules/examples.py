"""The rulebook's worked examples. Each is set up from the edition's own cast and played by the engine."""

from dataclasses import dataclass

from ....engine import Card, Event, Game, IllegalMove, Move, PositionError, Rules

GIVER, RECEIVER = 0, 1


@dataclass(frozen=True)
class Example:
    before: Game
    move: Move

    @property
    def card(self) -> Card:
        assert self.move.card
        return self.move.card

    @property
    def after(self) -> Game:
        return self.before.play(self.move)

    @property
    def broken_rule(self) -> str | None:
        try:
            self.before.play(self.move)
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
}


def worked_examples(rules: Rules) -> dict[str, Example]:
    """Those of the examples that hold in this edition."""
    plain = [Card(robber, crest=not rules.plain_copies) for robber in rules.cast]
    crested = [Card(robber, crest=bool(rules.crest_copies)) for robber in rules.cast]
    few = min(2, rules.gang_size - 2)
    most = min(3, rules.gang_size - 2)
    setups = {
        "keep_new": ("keep", plain[0], plain[1 : 1 + few], 0),
        "keep_duplicate": ("keep", plain[1], plain[1 : 1 + max(1, few)], 0),
        "keep_crest": ("keep", crested[0], plain[1 : 1 + few], 0),
        "give_new": ("give", crested[1], [plain[0], *plain[2:]][:few], 1 if rules.lap > few + 2 else 0),
        "give_duplicate": ("give", plain[0], crested[:1], 1),
        "castle": ("give", plain[-1], plain[:most], rules.lap - max(1, most)),
        "gang": ("keep", plain[rules.gang_size - 1], [*plain[: rules.gang_size - 2], crested[rules.gang_size - 2]], 0),
    }
    examples = {name: _example(rules, *setup) for name, setup in setups.items()}
    return {name: example for name, example in examples.items() if example and example.outcome() == OUTCOMES[name]}


def _example(rules: Rules, action: str, card: Card, hand: list[Card], tile: int) -> Example | None:
    """`hand` is that of whoever the card would go to."""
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
        "dogs": [tile if seat == GIVER else 0 for seat in range(players)],
        "treasures": [[] for _ in range(players)],
        "treasure_pile": [min(rules.treasure_deck())],
    }
    move = Move("keep", card) if action == "keep" else Move("give", card, RECEIVER)
    try:
        return Example(Game.from_dict(rules, position), move)
    except PositionError:
        return None
