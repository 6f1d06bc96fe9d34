"""What a move is sure to do, as far as its player knows, and so why one move beats another."""

from dataclasses import dataclass, replace
from typing import Literal

from ..bots.lookahead import Outlook
from ..cards import Card, held_copy
from ..moves import Move

Reason = Literal[
    "gang",  # the better move completes the player's gang
    "castle",  # it takes their dog to the castle
    "no-treasure",  # unlike the other move, it brings `rival` no treasure
    "blocks",  # it takes away the card with which `rival`, who is next, would get a treasure
    "steps",  # it takes their dog further
    "collect",  # it brings them a card
    "no-steps",  # unlike the other move, it does not let the dog of `rival` walk
    "no-card",  # unlike the other move, it brings `rival` no card
]


@dataclass(frozen=True)
class Effect:
    """`rival` is given the card, or is the first who may claim it."""

    card: Card
    collects: bool = False
    steps: int = 0
    treasure: Literal["gang", "castle"] | None = None
    rival: int | None = None
    is_twin: bool = False  # `rival` has that robber already
    rival_collects: bool = False
    rival_steps: int = 0
    rival_draws: bool = False
    threat: Move | None = None  # the next player's way to a treasure, with a card that is left lying

    @property
    def is_gainful(self) -> bool:
        """The player gets something, and a rival gets a treasure only if the player does too."""
        return bool(self.treasure) or ((self.collects or self.steps > 0) and not self.rival_draws)


def effect_of(outlook: Outlook, move: Move) -> Effect:
    """The outlook must know every hand."""
    view = outlook.view
    card = view.offer.card if view.offer else move.card
    assert card is not None
    if move.action in ("keep", "claim"):
        effect = Effect(card, collects=True, treasure="gang" if outlook.one_short_of_a_gang(view.seat) else None)
    elif move.to is None:
        effect = _left_to_others(outlook, card)
    else:
        effect = _gift(outlook, card, move.to)
    return replace(effect, threat=_threat(outlook, effect))


def reason_for(better: Effect, worse: Effect) -> Reason | None:
    """The weightiest thing that a child can see the better move do, and the other not."""
    if better.treasure and not worse.treasure:
        return better.treasure
    if worse.rival_draws and not better.rival_draws:
        return "no-treasure"
    if worse.treasure:
        return None  # why it should wait, or come another way, takes more than a sentence
    if worse.threat and worse.threat.card == better.card and not (better.threat or better.rival_draws):
        return "blocks"
    if better.steps > worse.steps:
        return "steps"
    if better.collects and not worse.collects:
        return "collect"
    if worse.rival_steps and not better.rival_steps:
        return "no-steps"
    if worse.rival_collects and not better.rival_collects:
        return "no-card"
    return None


def _gift(outlook: Outlook, card: Card, rival: int) -> Effect:
    view = outlook.view
    held = view.hand_sizes[rival]
    if held_copy(outlook.hands[rival], card.robber):
        steps = held if view.rules.duplicate_moves else 0
        return Effect(
            card, rival=rival, is_twin=True, rival_steps=steps, rival_draws=outlook.reaches_castle(rival, steps)
        )
    treasure: Literal["castle"] | None = "castle" if outlook.reaches_castle(view.seat, held + 1) else None
    return replace(_taken_by(outlook, card, rival), steps=held + 1, treasure=treasure)


def _left_to_others(outlook: Outlook, card: Card) -> Effect:
    """Those who are still to be asked sit between this player and the one whose turn it is."""
    for rival in outlook.rivals():
        if rival == outlook.view.turn or card.crest:
            break
        if not held_copy(outlook.hands[rival], card.robber):
            return _taken_by(outlook, card, rival)
    return Effect(card)


def _taken_by(outlook: Outlook, card: Card, rival: int) -> Effect:
    return Effect(card, rival=rival, rival_collects=True, rival_draws=outlook.one_short_of_a_gang(rival))


def _threat(outlook: Outlook, effect: Effect) -> Move | None:
    view, follower = outlook.view, outlook.rivals()[0]
    if view.offer:
        return None
    hands = _hands_after(outlook, effect)
    tile = (view.dogs[follower] + (effect.rival_steps if effect.rival == follower else 0)) % view.rules.lap
    left = list(view.face_up)
    left.remove(effect.card)
    for card in left:
        for seat, hand in enumerate(hands):
            if held_copy(hand, card.robber):
                continue
            if seat == follower and not card.crest and len(hand) + 1 == view.rules.gang_size:
                return Move("keep", card)
            if seat != follower and tile + len(hand) + 1 >= view.rules.lap:
                return Move("give", card, seat)
    return None


def _hands_after(outlook: Outlook, effect: Effect) -> list[tuple[Card, ...]]:
    hands = list(outlook.hands)
    taker = outlook.view.seat if effect.collects else effect.rival if effect.rival_collects else None
    if taker is not None:
        hands[taker] = () if outlook.one_short_of_a_gang(taker) else (*hands[taker], effect.card)
    return hands
