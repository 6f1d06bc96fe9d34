"""The letter goes to every family, so it shows no child's picture and no child's name."""

from dataclasses import replace

from ....templates.edition.by_language import ANY_LANGUAGE
from ....templates.edition.robbers import Robber
from ....templates.edition.spec import load_spec
from ....templates.faces.pieces import Faces


def with_stand_ins(faces: Faces) -> Faces:
    """One of our robbers takes the place of each drawn one. When ours run out, a card has just its shape."""
    spec = faces.spec
    cast = [spec.robbers[robber] for robber in spec.rules.cast]
    staying = {robber.id for robber in cast if not robber.drawing}
    spare = (robber for robber in load_spec().robbers.values() if robber.id not in staying)
    shown = {}
    for number, robber in enumerate(cast, 1):
        if robber.drawing:
            unnamed = Robber(f"stand-in-{number}", robber.color, robber.shape, {ANY_LANGUAGE: "…"})
            robber = replace(next(spare, unnamed), color=robber.color, shape=robber.shape)
        shown[robber.id] = robber
    rules = replace(spec.rules, cast=tuple(shown))
    return Faces(replace(spec, rules=rules, robbers=shown, pictures={}), faces.messages)
