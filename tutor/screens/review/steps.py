"""The order in which Robin goes through a review."""

from typing import Literal, NamedTuple

from ....engine.review import Point, Review


class Step(NamedTuple):
    """`point` is the turning point of a `try`, `seen` or `compare`."""

    kind: Literal["praise", "try", "seen", "compare", "end"]
    point: Point | None = None


def steps_of(review: Review, open_hands: bool) -> list[Step]:
    """With open hands there was nothing to remember."""
    steps = [Step("praise")]
    for point in review.points:
        steps.append(Step("try", point))
        if point.seen is not None and not open_hands:
            steps.append(Step("seen", point))
        steps.append(Step("compare", point))
    return steps if review.points else [*steps, Step("end")]
