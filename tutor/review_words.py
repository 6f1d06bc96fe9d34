"""A review's findings in a child's words."""

from dataclasses import replace

from ..engine import Move
from ..engine.review import Point, Praise
from ..templates.edition.narration import Narrator
from ..templates.faces.pieces import Faces


def point_text(point: Point, faces: Faces, seat: int) -> str:
    """What `seat` did at a turning point, what was better and why, as plain text that says "you"."""
    narrator = Narrator(faces.spec, faces.messages, you=seat)
    forgotten = forgotten_text(point, narrator) if point.slip == "forgot" else ""
    better = better_text(point, narrator), reason_text(point, narrator)
    return narrator.joined([played_text(point, narrator), forgotten, *better])


def played_text(point: Point, narrator: Narrator) -> str:
    return _move_text("did", replace(point.played, card=point.played_effect.card), narrator)


def better_text(point: Point, narrator: Narrator) -> str:
    return _move_text("better", replace(point.better, card=point.better_effect.card), narrator)


def forgotten_text(point: Point, narrator: Narrator, tells_how: bool = True) -> str:
    """Who had the robber already, and how they came by it."""
    assert point.rival is not None
    giver = point.seen_from if tells_how else None
    how = {narrator.you: "from_you", point.rival: "took", None: "held"}.get(giver, "from_other")
    robber = narrator.robber(point.played_effect.card.robber)
    names = {"dog": _name(point.rival, narrator), "giver": _name(giver, narrator)}
    return narrator.messages.text(f"review.forgot.{how}", robber=robber, **names)


def reason_text(point: Point, narrator: Narrator) -> str:
    text, played = narrator.messages.text, point.played_effect
    reason, steps = point.reason.replace("-", "_"), point.better_effect.steps
    # Where both moves bring something, the sentence must weigh them.
    if reason == "steps" and played.collects:
        reason = "steps_over_card"
    elif reason == "collect" and played.steps:
        reason, steps = "card_over_steps", played.steps
    return text(f"review.reason.{reason}", dog=_name(point.rival, narrator), steps=text("count.steps", count=steps))


def praise_text(praise: Praise, narrator: Narrator) -> str:
    effect, text = praise.effect, narrator.messages.text
    gain = effect.treasure or ("steps" if effect.steps else "collect")
    return text(f"review.praise.{gain}", card=narrator.card(effect.card), steps=text("count.steps", count=effect.steps))


def _move_text(table: str, move: Move, narrator: Narrator) -> str:
    assert move.card is not None
    card, receiver = narrator.card(move.card), _name(move.to, narrator)
    return narrator.messages.text(f"review.{table}.{move.action}", card=card, dog=receiver)


def _name(seat: int | None, narrator: Narrator) -> str:
    return "" if seat is None else narrator.messages.dog_name(seat)
