"""The coach's advice in a child's words."""

from collections.abc import Iterator, Sequence
from functools import reduce

from ..engine import RobinHoundError
from ..engine.coach import Advice
from ..templates.faces import Faces


def advice_text(advice: Advice, faces: Faces, seat_names: Sequence[str] | None = None) -> str:
    """The tip, its reason and what follows, as plain text. Without `seat_names`, seats go by their dogs' names."""
    sentences = _sentences(advice, faces, _rival_name(advice, faces, seat_names))
    return reduce(lambda first, second: faces.messages.text("coach.join", first=first, second=second), sentences)


def _rival_name(advice: Advice, faces: Faces, seat_names: Sequence[str] | None) -> str:
    if advice.rival is None:
        return ""
    if seat_names is None:
        return faces.messages.dog_name(advice.rival)
    if isinstance(seat_names, str) or advice.rival >= len(seat_names):
        raise RobinHoundError(f"seat_names: give a list with one name for each seat, not {seat_names!r}")
    return seat_names[advice.rival]


def _sentences(advice: Advice, faces: Faces, name: str) -> Iterator[str]:
    text, robber = faces.messages.text, faces.name(advice.card.robber)
    card = text("coach.with_crest", robber=robber) if advice.card.crest else robber
    yield text(f"coach.tip.{advice.move.action}", card=card, name=name)
    yield text(
        f"coach.reason.{advice.reason.replace('-', '_')}",
        robber=robber,
        name=name,
        cards=text("count.cards", count=advice.cards or 0),
        steps=text("count.steps", count=advice.cards or 0),
        gang=faces.spec.rules.gang_size,
    )
    if advice.wins:
        yield text("coach.then.wins")
    if advice.rival_draws:
        price = {"steps": "rival_gang", "castle": "rival_gang_unless_won", "duplicate-moves": "rival_castle"}
        yield text(f"coach.then.{price[advice.reason]}", name=name)
