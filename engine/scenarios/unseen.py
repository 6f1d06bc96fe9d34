"""What the learner cannot see, and whether the right answers depend on it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import product
from typing import Literal

from ..cards import Card, held_copy
from ..errors import IllegalMove
from ..game import Game
from .scenario import LEARNER, Scenario

# The top of the treasure pile, and the rivals' gold. The robber pile is only drawn from once a move has been judged.
Secret = Literal["draw", "gold"]
_FEWEST_FIRST: tuple[tuple[Secret, ...], ...] = ((), ("gold",), ("draw",))
_MOST_DRAWS = 2  # the giver's and the receiver's


def deciding_secrets(scenario: Scenario) -> tuple[Secret, ...]:
    """The least that the learner must be told of the treasure cards to be sure of the answer."""
    for told in _FEWEST_FIRST:
        others = (replace(scenario, start=game, watch=()) for game in _extremes(scenario.game, told))
        if all(other.right_answers == scenario.right_answers for other in others):
            return told
    return ("gold", "draw")


def _extremes(game: Game, told: Collection[Secret]) -> Iterator[Game]:
    """The table with as little and as much gold face down as can be. More gold only ever brings a win sooner."""
    deck = game.rules.treasure_deck()
    for bags in (min(deck), max(deck)):
        treasures = tuple(
            own if seat == LEARNER or "gold" in told else _short_of_winning(game, len(own), bags)
            for seat, own in enumerate(game.treasures)
        )
        pile = game.treasure_pile if "draw" in told else (bags,) * _MOST_DRAWS
        yield replace(game, treasures=treasures, treasure_pile=pile)


def _short_of_winning(game: Game, cards: int, bags: int) -> tuple[int, ...]:
    """Only the number of cards and their sum matter to the rules."""
    return (min(cards * bags, game.rules.winning_gold - 1), *(0,) * cards)[:cards]


def deciding_hands(scenario: Scenario) -> dict[int, tuple[Card, ...]]:
    """The hands that the rivals began with, if the answer depends on them. Face down, nobody has seen these."""
    start = scenario.start
    dealt = {event.seat: event.cards for event in start.history if event.kind == "seen" and event.seat != LEARNER}
    for seat, cards in dealt.items():
        hand = start.hands[seat]
        for card, robber in product(cards, start.rules.cast):
            if card in hand and not held_copy(hand, robber):
                swapped = tuple(Card(robber) if own == card else own for own in hand)
                hands = (*start.hands[:seat], swapped, *start.hands[seat + 1 :])
                if _misleads(scenario, replace(scenario, start=replace(start, hands=hands))):
                    return dealt
    return {}


def _misleads(scenario: Scenario, other: Scenario) -> bool:
    """Whether the learner would have watched the same, and yet should answer otherwise."""
    try:
        return other.game.history == scenario.game.history and other.right_answers != scenario.right_answers
    except IllegalMove:
        return False
