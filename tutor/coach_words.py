"""The coach's advice in a child's words."""

from collections.abc import Iterator, Sequence

from ..engine import RobinHoundError
from ..engine.coach import Advice
from ..templates.edition.language_choice import load_messages
from ..templates.edition.narration import Narrator
from ..templates.edition.spec import Spec, load_spec
from ..templates.faces.pieces import Faces


def load_faces(lang: str | None = None, spec: Spec | None = None) -> Faces:
    """An edition in one language, for `advice_text`. By default it is ours, in the system's language."""
    edition = spec or load_spec()
    return Faces(edition, load_messages(lang, edition))


def advice_text(advice: Advice, faces: Faces, seat_names: Sequence[str] | None = None) -> str:
    """The tip, its reason and what follows, as plain text. Without `seat_names`, seats go by their dogs' names."""
    narrator = Narrator(faces.spec, faces.messages)
    return narrator.joined(_sentences(advice, narrator, _rival_name(advice, faces, seat_names)))


def _rival_name(advice: Advice, faces: Faces, seat_names: Sequence[str] | None) -> str:
    if advice.rival is None:
        return ""
    if seat_names is None:
        return faces.messages.dog_name(advice.rival)
    if isinstance(seat_names, str) or advice.rival >= len(seat_names):
        raise RobinHoundError(f"seat_names: give a list with one name for each seat, not {seat_names!r}")
    return seat_names[advice.rival]


def _sentences(advice: Advice, narrator: Narrator, name: str) -> Iterator[str]:
    text = narrator.messages.text
    yield text(f"coach.tip.{advice.move.action}", card=narrator.card(advice.card), name=name)
    yield text(
        f"coach.reason.{advice.reason.replace('-', '_')}",
        robber=narrator.robber(advice.card.robber),
        name=name,
        cards=text("count.cards", count=advice.cards or 0),
        steps=text("count.steps", count=advice.cards or 0),
        gang=narrator.spec.rules.gang_size,
    )
    if advice.wins:
        yield text("coach.then.wins")
    if advice.rival_draws:
        price = {"steps": "rival_gang", "castle": "rival_gang_unless_won", "duplicate-moves": "rival_castle"}
        yield text(f"coach.then.{price[advice.reason]}", name=name)
