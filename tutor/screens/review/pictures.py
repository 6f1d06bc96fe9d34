"""What a move brings, and how a game went, as sentences of pictures."""

from ....engine.review import Point, Praise, Review
from ....engine.review.effects import Effect
from ....templates.faces.pictograms import (
    ARROW,
    ASK,
    CUP,
    EQUALS,
    SPACE,
    Pictograms,
    dog,
    fanned,
    holding,
    icon,
    paws,
    sentence,
    stamped,
)
from ....templates.faces.pieces import Faces
from ....templates.graphics.layers import Face

_NOTHING = icon("none")


def praised(praise: Praise, seat: int, faces: Faces) -> Face:
    return stamped(sentence(dog(faces, seat), _own_gain(praise.effect, faces)), True)


def outcome(point: Point, effect: Effect, seat: int, faces: Faces) -> Face:
    """Of one of the point's two moves, in the one respect that Robin speaks of."""
    if point.rival is None or point.reason in ("gang", "castle", "steps", "collect"):
        if effect.is_twin:
            return sentence(fanned([faces.robber(effect.card)] * 2), ARROW, icon("discard"))
        return sentence(dog(faces, seat), _own_gain(effect, faces))
    if effect is point.better_effect:
        return sentence(dog(faces, point.rival), _NOTHING)
    gains = {"no-steps": paws(max(1, effect.rival_steps)), "no-card": fanned([faces.robber(effect.card)])}
    return sentence(dog(faces, point.rival), gains.get(point.reason, Pictograms(faces).treasure))


def remembered(point: Point, faces: Faces) -> Face:
    assert point.rival is not None
    return sentence(icon("look"), holding(faces, point.rival, fanned([faces.robber(point.played_effect.card)])))


def ending(review: Review, seat: int, has_won: bool, faces: Faces) -> Face:
    """For a review without a turning point. Luck is the cards that nobody could see."""
    you = stamped(dog(faces, seat), True) if review.is_careful else dog(faces, seat)
    if has_won:
        return sentence(you, EQUALS, CUP)
    unseen = fanned([faces.robber_back(), faces.treasure_back()])
    return sentence(you, SPACE, unseen, ASK) if review.is_careful else sentence(you, ARROW, CUP, ASK)


def _own_gain(effect: Effect, faces: Faces) -> Face:
    if effect.treasure:
        return Pictograms(faces).treasure
    if effect.steps:
        return paws(effect.steps)
    return fanned([faces.robber(effect.card)]) if effect.collects else _NOTHING
