"""A suggested move and the reason for it, as data. Front ends put it into words.

The coach looks one move ahead. The expert bot's reason would be a few hundred imagined games; this way, what a child
is told is what the move was chosen for.
"""

from dataclasses import dataclass, replace
from typing import Literal

from .bots.levels import moves_to_choose_from
from .bots.lookahead import Outlook
from .cards import Card
from .moves import Move
from .view import View, rule_against_keeping

Reason = Literal[
    "collect",  # the card is new for the player, who then holds `cards`
    "gang",  # it completes the player's gang
    "steps",  # it is new for `rival`, who then holds `cards`, and the player's dog goes as many steps
    "castle",  # the same, and the dog gets to the castle
    "unknown",  # the view does not tell whether `rival` has that robber; if not, the dog goes `cards` steps
    "duplicate",  # `rival` has that robber, so nobody gains
    "duplicate-moves",  # `rival` has that robber, and their dog goes `cards` steps: no move costs less
    "unclaimable",  # nobody may claim the refused card
    "claimable",  # somebody may be able to claim it, but no move costs less
    "crest",  # the offered card has a coat of arms, so it cannot be claimed
    "held",  # the player has the offered robber, so it cannot be claimed
]


@dataclass(frozen=True)
class Advice:
    """What to do and why. All that it states is sure to happen."""

    move: Move
    reason: Reason
    card: Card  # the one taken, or on offer
    rival: int | None = None
    cards: int | None = None
    wins: bool = False  # whichever treasure card comes
    rival_draws: bool = False  # the price of the move: a treasure for `rival`, unless the player wins first


def advise(view: View) -> Advice:
    """A good move, though not always the best, from nothing but what this player has seen."""
    moves = moves_to_choose_from(view)
    outlook = Outlook(view)
    advice = {move: _explained(outlook, move) for move in moves}
    sure_wins = [move for move in moves if advice[move].wins]
    if outlook.is_stuck():
        moves = [move for move in moves if advice[move].reason in ("collect", "gang", "steps", "castle")] or moves
    # Of equal receivers, the next one clockwise: the lowest seat would get everybody's gifts.
    best = outlook.best(sure_wins or moves)
    return advice[min(best, key=lambda move: 0 if move.to is None else (move.to - view.seat) % view.players)]


def _explained(outlook: Outlook, move: Move) -> Advice:
    view = outlook.view
    card = view.offer.card if view.offer else move.card
    assert card is not None
    if move.action in ("keep", "claim"):
        if outlook.one_short_of_a_gang(view.seat):
            return Advice(move, "gang", card, cards=view.rules.gang_size, wins=_any_treasure_wins(view))
        return Advice(move, "collect", card, cards=len(view.hand) + 1)
    if move.action == "decline":
        # A claim is always worth more, so a decline is only ever advised when the rules leave no choice.
        return Advice(move, "crest" if rule_against_keeping(card, view.hand) == "crest" else "held", card)
    if move.to is None:
        wanted = any(outlook.chance_of_lacking(seat, card) for seat in outlook.rivals())
        return Advice(move, "claimable" if wanted and not card.crest else "unclaimable", card)
    return _explained_gift(outlook, move, card, move.to)


def _explained_gift(outlook: Outlook, move: Move, card: Card, rival: int) -> Advice:
    view = outlook.view
    held, new = view.hand_sizes[rival], outlook.chance_of_lacking(rival, card)
    if new == 0 and view.rules.duplicate_moves:
        return Advice(move, "duplicate-moves", card, rival, held, rival_draws=outlook.reaches_castle(rival, held))
    if new == 0:
        return Advice(move, "duplicate", card, rival)
    if new < 1:
        return Advice(move, "unknown", card, rival, held + 1)
    advice = Advice(move, "steps", card, rival, held + 1, rival_draws=outlook.one_short_of_a_gang(rival))
    if not outlook.reaches_castle(view.seat, held + 1):
        return advice
    wins = _any_treasure_wins(view)
    return replace(advice, reason="castle", wins=wins, rival_draws=advice.rival_draws and not wins)


def _any_treasure_wins(view: View) -> bool:
    poorest = min(bags for bags, count in view.rules.treasures if count > view.treasures.count(bags))
    return view.rules.winning_rule((*view.treasures, poorest)) is not None
