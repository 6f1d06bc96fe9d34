"""Making a move on the table: two taps, a card and then where it goes, or carrying the card there."""

from dataclasses import replace

from ...engine import Card, Game, Move
from ...engine.scenarios.scenario import attempts
from ...templates.edition.narration import Narrator
from ...templates.graphics.pictures import Artwork
from ..table.controls import Controls, Highlight
from ..table.spots import DISCARDS, PILE, face_up_spot, gap_spot, hand_spot, held_spot

_BADGES = {"keep": "icon-keep", "give": "icon-give", "refuse": "icon-discard"}


def target_of(move: Move, seat: int) -> str:
    return DISCARDS if move.action == "refuse" else hand_spot(seat if move.to is None else move.to)


def move_controls(game: Game, picked: Card | None, narrator: Narrator, hinted: Move | None) -> Controls:
    """Actions `pick:<card>` and `answer:<move>`, illegal moves included, and `stray:…` for any other tap."""
    seat, text = game.to_move, narrator.messages.text
    if game.offer:
        claim = "answer:claim", narrator.move(Move("claim", game.offer.card), seat)
        taps = {DISCARDS: claim, hand_spot(seat): claim}
        return Controls(taps, {DISCARDS: {hand_spot(seat): claim[0]}}, glowing=DISCARDS)
    actions = {face_up_spot(card): (f"pick:{card}", narrator.card(card)) for card in game.face_up}
    actions[PILE] = ("stray:pile", text("tutor.pile"))
    actions |= {hand_spot(other): (f"stray:{other}", narrator.player(other)) for other in range(game.players)}
    badges = {}
    drops: dict[str, dict[str, str]] = {}
    for move in attempts(game):
        assert move.card is not None
        target, action = target_of(move, seat), f"answer:{move}"
        drops.setdefault(face_up_spot(move.card), {})[target] = action
        if move.card == picked:
            actions[target] = action, narrator.move(move, seat)
            badges[target] = Artwork(_BADGES[move.action])
    framed = frozenset((face_up_spot(hinted.card), target_of(hinted, seat)) if hinted and hinted.card else ())
    focus = hand_spot(seat) if picked else face_up_spot(game.face_up[0])
    return Controls(actions, drops, face_up_spot(picked) if picked else None, framed, badges, focus)


def word_on_picked(card: Card, game: Game, narrator: Narrator) -> str:
    """Robin's question must leave room for every move that the rules allow."""
    key = "tutor.picked_or_discard" if game.rules.may_refuse else "tutor.picked"
    return narrator.messages.text(key, card=narrator.card(card))


def word_on_stray(value: str, narrator: Narrator) -> str:
    """Robin's answer to `stray:<value>`."""
    return narrator.rule("take") if value == "pile" else narrator.messages.text("tutor.pick")


def with_refusal(controls: Controls, game: Game, move: Move, rule: str) -> Controls:
    """Shows why a card cannot be kept: it is crossed out in the hand, and its twin or its coat of arms stands out."""
    seat = game.to_move
    card = game.offer.card if game.offer else move.card
    assert card is not None
    lying = DISCARDS if game.offer else face_up_spot(card)
    marks: dict[str, Highlight] = {gap_spot(seat): "wrong"}
    marks |= {lying: "crest"} if rule == "crest" else {lying: "lit", held_spot(seat, card.robber): "lit"}
    return replace(controls, marks=marks, ghosts={gap_spot(seat): card})
