"""What a player recalls of the other hands, from the events they have witnessed."""

from collections.abc import Iterator
from dataclasses import replace

from ..cards import Card, held_copy
from ..view import View

Hands = tuple[tuple[Card, ...], ...]


def recalled_hands(view: View, span: int | None = None) -> Hands:
    """The cards known to be in each hand, for a player who retains only the last `span` cards shown by others.

    Without a span that is every card, unless a position was set up with an incomplete history.
    """
    hands: list[tuple[Card, ...]] = [()] * view.players
    hands[view.seat] = view.hand
    unknown = [size - len(hand) for size, hand in zip(view.hand_sizes, hands, strict=True)]
    shown = 0
    for seat, card in _sightings_latest_first(view):
        if shown == span or not any(unknown):
            break
        if card is None:
            unknown[seat] = 0
            continue
        shown += 1
        if unknown[seat] and held_copy(hands[seat], card.robber) is None:
            hands[seat] += (card,)
            unknown[seat] -= 1
    return tuple(hands)


def with_recalled_hands(view: View) -> View:
    """The view of a player who forgets nothing: the cards that they saw others take, in the order of taking."""
    arrivals = {
        (event.seat if event.to is None else event.to, event.card.robber): index
        for index, event in enumerate(view.history)
        if event.card and event.kind in ("keep", "claim", "gift")
    }

    def in_order(seat: int, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(sorted(hand, key=lambda card: arrivals.get((seat, card.robber), -1)))

    hands = enumerate(zip(view.seen_hands, recalled_hands(view), strict=True))
    return replace(view, seen_hands=tuple(seen or in_order(seat, recalled) for seat, (seen, recalled) in hands))


def _sightings_latest_first(view: View) -> Iterator[tuple[int, Card | None]]:
    """Each time that another seat was seen to hold a card. None stands for a gang, which empties the hand."""
    for event in reversed(view.history):
        holder = event.seat if event.to is None else event.to
        if holder == view.seat:
            continue
        if event.kind in ("keep", "claim", "gift"):
            yield holder, event.card
        elif event.kind == "duplicate":
            yield holder, event.cards[1]
        elif event.kind == "seen":
            yield from ((holder, card) for card in event.cards)
        elif event.kind == "gang":
            yield holder, None


def idle_turns(view: View) -> int:
    """Turns since a hand last grew or a dog last moved."""
    turns = 0
    for event in reversed(view.history):
        if event.kind in ("keep", "claim", "gift", "move"):
            break
        turns += event.kind in ("duplicate", "refuse")
    return turns
