"""How a child without a tablet shows an answer: by a number of fingers, which a picture of a hand asks for."""

from functools import cache

from ....pages.markup import Html, joined, tag
from ....templates.course.choices import COUNTED
from ....templates.course.tasks import Task

_WIDTH, _HEIGHT = 42, 52  # of one hand
_TIPS = (4, 1, 4, 10)  # from the index finger on
_KNUCKLES = 22
_MOST = 10


def finger_counts(task: Task) -> dict[str, int]:
    """By answer. An answer that is a number is shown as that number, and none as a fist."""
    answers = [choice.answer for choice in task.choices]
    if task.topic in COUNTED:
        return {answer: int(answer) for answer in answers}
    return {answer: count for count, answer in enumerate(answers, 1)}


@cache
def fingers(count: int) -> Html:
    """The number is on the palm, since classes differ in which fingers they count with. Above ten it is on a card."""
    if count > _MOST:
        shapes, width = _bar(3, 22, 36, 28), _WIDTH
    elif count > 5:
        left = tag("g", _hand(5), attributes={"transform": f"matrix(-1 0 0 1 {_WIDTH} 0)"})
        right = tag("g", _hand(count - 5), attributes={"transform": f"translate({_WIDTH - 6})"})
        shapes, width = joined(left, right), 2 * _WIDTH - 6
    else:
        shapes, width = _hand(count), _WIDTH
    number = tag("text", str(count), attributes={"x": 21 if count > _MOST else width - 17, "y": 46})
    return tag("svg.fingers", shapes, number, attributes={"viewBox": f"0 0 {width} {_HEIGHT}", "aria-hidden": "true"})


def _hand(count: int) -> Html:
    tops = [tip if finger < count else _KNUCKLES for finger, tip in enumerate(_TIPS)]
    four = (_bar(10 + 7.5 * finger, top, 7.5, 38 - top) for finger, top in enumerate(tops))
    thumb = tag("g", _bar(11, 20, 7.5, 26), attributes={"transform": "rotate(-26 15 46)"}) if count == 5 else ""
    palm = tag("path", attributes={"d": "M10 27v14q0 10 10 10h10q10 0 10-10V27"})
    return joined(*four, thumb, palm)


def _bar(x: float, y: float, width: float, height: float) -> Html:
    return tag("rect", attributes={"x": x, "y": y, "width": width, "height": height, "rx": 3.75})
