"""The sheets on which each child draws one robber's cards, which then take the place of the printed ones."""

from collections.abc import Iterator, Sequence

from ....engine import Card
from ....templates.edition.short_game import short_rules
from ....templates.faces.blank import blank_robber
from ....templates.graphics.card_shape import CARD
from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Placed
from ....templates.graphics.pictures import Artwork
from ...job import Job
from ...layout.batches import batched
from ...layout.flow import Block, Setter, beside, picture, room_left, stack, text_area
from ...layout.page import Mark
from ..worksheets import simple_faces
from ..worksheets.figures import bold_outline, cutting_line
from .handwriting import title_and_name

_ACROSS = _DOWN = 2
_TYPE = 12
_GUTTER = 5.0
_LOWEST_SKETCH = 25.0


def robber_sheets(job: Job) -> Iterator[list[Block]]:
    deck = short_rules(job.spec.rules).robber_deck()
    for robber in job.spec.rules.cast:
        cards = [card for card in deck if card.robber == robber]
        for batch in batched(cards, _ACROSS * _DOWN):
            yield _sheet(job, batch)


def _sheet(job: Job, cards: Sequence[Card]) -> list[Block]:
    messages, area = job.messages, text_area(job.paper)
    setter = Setter(messages, _TYPE, area.width)
    side = setter.narrowed(area.width - _ACROSS * CARD.width - _GUTTER)

    def step(column: Setter, number: int, key: str) -> Block:
        return column.step(number, messages.spans(f"week.robber.{key}"))

    printed = simple_faces.robber_card(job.faces, job.faces.sample(cards[0].robber))
    steps = [
        stack([step(side, 2, "draw"), picture("crayon", side.width, 14)]),
        step(side, 3, "name"),
        stack([step(side, 4, "cut"), picture("icon-scissors", side.width, 14)]),
        stack([step(side, 5, "swap"), picture(printed, side.width, 36)], 2.5),
    ]
    below = beside([(0, _blanks(job, cards)), (area.width - side.width, stack(steps, 6))], centred=False)
    top = stack([title_and_name(messages.text("drawing_sheet.title"), setter), step(setter, 1, "invent")], 2)
    return [top, _sketch_frame(area.width, max(_LOWEST_SKETCH, room_left([top, below], job.paper))), below]


def _sketch_frame(width: float, height: float) -> Block:
    """With an example in the column of the steps."""
    frame = Box(0, 0, _ACROSS * CARD.width, height)
    example = Box(frame.right + _GUTTER, 0, width - frame.right - _GUTTER, height)
    return Block(height, (bold_outline(frame, 4, 0.5), Placed(Artwork("child-robber", small=True), example)))


def _blanks(job: Job, cards: Sequence[Card]) -> Block:
    marks: list[Mark] = []
    for place, card in enumerate(cards):
        row, column = divmod(place, _ACROSS)
        box = CARD.moved(column * CARD.width, row * CARD.height)
        marks += [Inset(blank_robber(job.faces, card), box), cutting_line(box)]
    return Block(_DOWN * CARD.height, tuple(marks))
