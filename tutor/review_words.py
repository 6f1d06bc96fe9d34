"""A review's findings in a child's words."""

from dataclasses import replace

from ..engine import Move
from ..engine.review import Point
from ..templates.edition.narration import Narrator
from ..templates.faces.pieces import Faces


def point_text(point: Point, faces: Faces, seat: int) -> str:
    """What `seat` did at a turning point, what was better and why, as plain text that says "you"."""
    narrator = Narrator(faces.spec, faces.messages, you=seat)
    played = narrator.move(replace(point.played, card=point.played_effect.card), seat)
    forgotten = forgotten_text(point, narrator) if point.slip == "forgot" else ""
    return narrator.joined([played, forgotten, better_text(point, narrator), reason_text(point, narrator)])


def forgotten_text(point: Point, narrator: Narrator) -> str:
    """Who had the robber already, and how they came by it."""
    assert point.rival is not None
    how = {None: "held", narrator.you: "from_you", point.rival: "took"}.get(point.seen_from, "from_other")
    name = narrator.messages.dog_name
    giver = "" if point.seen_from is None else name(point.seen_from)
    robber = narrator.robber(point.played_effect.card.robber)
    return narrator.messages.text(f"review.forgot.{how}", dog=name(point.rival), robber=robber, giver=giver)


def better_text(point: Point, narrator: Narrator) -> str:
    move: Move = point.better
    receiver = "" if move.to is None else narrator.messages.dog_name(move.to)
    card = narrator.card(point.better_effect.card)
    return narrator.messages.text(f"review.better.{move.action}", card=card, dog=receiver)


def reason_text(point: Point, narrator: Narrator) -> str:
    text = narrator.messages.text
    return text(
        f"review.reason.{point.reason.replace('-', '_')}",
        dog="" if point.rival is None else narrator.messages.dog_name(point.rival),
        robber=narrator.robber(point.better_effect.card.robber),
        steps=text("count.steps", count=point.better_effect.steps),
    )
