"""Making a move in two taps: a card, then where it goes."""

from ...engine import Card, Game, Move
from ...engine.scenarios.scenario import attempts
from ...templates.edition.narration import Narrator
from ...templates.graphics.pictures import Artwork
from ..drawing.table import DISCARDS, PILE, face_up_spot, hand_spot
from ..drawing.table_view import Controls

_BADGES = {"keep": "icon-keep", "give": "icon-give", "refuse": "icon-discard"}


def target_of(move: Move, seat: int) -> str:
    return DISCARDS if move.action == "refuse" else hand_spot(seat if move.to is None else move.to)


def spots_of(move: Move, seat: int) -> frozenset[str]:
    return frozenset((face_up_spot(move.card), target_of(move, seat))) if move.card else frozenset()


def move_controls(game: Game, picked: Card | None, narrator: Narrator, hinted: frozenset[str]) -> Controls:
    """Actions `pick:<card>` and `answer:<move>`, illegal moves included, and `stray:…` for any other tap."""
    seat, text = game.to_move, narrator.messages.text
    actions = {face_up_spot(card): (f"pick:{card}", narrator.card(card)) for card in game.face_up}
    actions[PILE] = ("stray:pile", text("tutor.pile"))
    actions |= {hand_spot(other): (f"stray:{other}", narrator.player(other)) for other in range(game.players)}
    badges = {}
    for move in attempts(game):
        if move.card == picked:
            actions[target_of(move, seat)] = (f"answer:{move}", narrator.move(move, seat))
            badges[target_of(move, seat)] = Artwork(_BADGES[move.action])
    focus = hand_spot(seat) if picked else face_up_spot(game.face_up[0])
    return Controls(actions, face_up_spot(picked) if picked else None, hinted, badges, focus)
