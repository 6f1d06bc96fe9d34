"""Places for a child to write."""

from ....templates.graphics.layers import Line
from ....templates.wording.messages import Span
from ...layout.flow import Block, Setter, beside
from ...layout.text import Style, set_text

_NAME_LINE = 80.0
_LINE_HEIGHT = 10.0


def line_after(label: str, setter: Setter) -> Block:
    """The label, and a line for the rest of the width."""
    words = set_text([Span(label)], setter.width, Style(setter.size, bold=True), setter.messages.code)
    height = max(_LINE_HEIGHT, words.height)
    line = Line(((words.width + 2, height - 1), (setter.width, height - 1)), width=0.3)
    return Block(height, (Block(words.height, (words,)).at(0, height - words.height), line))


def title_and_name(title: str, setter: Setter) -> Block:
    words = setter.narrowed(setter.width - _NAME_LINE - 3).styled(title, Style(22, bold=True))
    name = line_after(setter.messages.text("worksheets.name"), setter.narrowed(_NAME_LINE))
    return beside([(0, words), (setter.width - _NAME_LINE, name)])
