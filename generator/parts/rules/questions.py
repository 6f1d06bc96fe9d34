"""What children ask at the table. Each question is set up from the edition's own cast, and the engine answers it."""

from collections.abc import Callable
from dataclasses import replace

from ....engine import Card, Move, Rules
from .examples import GIVER, RECEIVER, Example, example_of

# The answer that each question's reason is written for.
EXPECTED = {
    "keep_crest": False,
    "keep_twin": False,
    "keep_gift": True,
    "give_any": True,
    "give_from_hand": False,
    "skip": False,
    "share_tile": True,
    "pass_castle": True,
    "peek": True,
}


def answers(rules: Rules) -> dict[str, bool]:
    """Yes or no, for each question that can come up in this edition."""
    first, second = (Card(robber, crest=not rules.plain_copies) for robber in rules.cast[:2])
    plain, crested = Card(first.robber), Card(first.robber, crest=True)
    past_the_castle = example_of(rules, "give", first, [second], rules.lap - 1)
    cases: dict[str, tuple[Example | None, Callable[[Example], bool]]] = {
        "keep_crest": (example_of(rules, "keep", crested, []), _is_allowed),
        "keep_twin": (example_of(rules, "keep", plain, [first]), _is_allowed),
        "keep_gift": (example_of(rules, "give", crested, []), _stays_with_the_receiver),
        "give_any": (example_of(rules, "give", plain, []), _is_allowed),
        "give_from_hand": (_from_the_hand(rules, first, second), _is_allowed),
        "skip": (example_of(replace(rules, may_refuse=False), "refuse", first, []), _is_allowed),
        "share_tile": (_onto_another_dog(rules, first), _dogs_share_a_tile),
        "pass_castle": (past_the_castle, _pays_in_passing),
        "peek": (past_the_castle, _only_the_owner_sees_the_gold),
    }
    return {name: answer(example) for name, (example, answer) in cases.items() if example}


def _from_the_hand(rules: Rules, held: Card, face_up: Card) -> Example | None:
    example = example_of(rules, "keep", face_up, [held])
    if example is None or held in example.before.face_up:
        return None
    return Example(example.before, Move("give", held, RECEIVER))


def _onto_another_dog(rules: Rules, card: Card) -> Example | None:
    """A gift to an empty hand is one step."""
    example = example_of(rules, "give", card, [], 2)
    return example and Example(replace(example.before, dogs=(1, *example.before.dogs[1:])), example.move)


def _is_allowed(example: Example) -> bool:
    return example.broken_rule is None


def _stays_with_the_receiver(example: Example) -> bool:
    return example.card in example.after.hands[RECEIVER]


def _dogs_share_a_tile(example: Example) -> bool:
    return example.after.dogs[GIVER] == example.after.dogs[RECEIVER]


def _pays_in_passing(example: Example) -> bool:
    return example.after.dogs[GIVER] > 0 and bool(example.after.treasures[GIVER])


def _only_the_owner_sees_the_gold(example: Example) -> bool:
    own, other = (example.after.view(seat).seen_treasures[GIVER] for seat in (GIVER, RECEIVER))
    return bool(own) and other is None
