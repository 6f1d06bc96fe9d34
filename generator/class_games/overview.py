"""Every game's robbers on plain paper, to look over before anything is printed on card."""

import math
from collections.abc import Sequence

from ...templates.graphics.card_shape import CARD, DRAWING_WINDOW
from ...templates.graphics.geometry import Box
from ...templates.graphics.layers import Label
from ..job import Job
from ..layout.flow import GREEN, Setter, numbered_disc, stack, text_area
from ..layout.page import Document, Mark, Page, Placement, Slot

_WIDEST_CARD, _NARROWEST_CARD = 60.0, 18.0
_HEADING = 6.0
_BELOW_THE_PICTURE = (CARD.bottom - DRAWING_WINDOW.bottom) / CARD.width


def overview(jobs: Sequence[Job]) -> Document:
    """One page, with cards as large as fit. Only beyond about ten games does it take more."""
    paper, messages = jobs[0].paper, jobs[0].messages
    area = text_area(paper)
    setter = Setter(messages, 11, area.width)
    has_doubts = any(robber.remarks for job in jobs for robber in job.spec.robbers.values())
    advice = [messages.spans("drawings.look")]
    if has_doubts:
        advice.append(messages.spans("drawings.doubts"))
    title = setter.heading(f"{messages.text('game.title')} · {messages.text('part.overview')}", "icon-paw")
    head = stack([title, *map(setter.paragraph, advice)])
    room = Box(area.x, area.y + head.height + 2, area.width, area.height - head.height - 2)
    width = _WIDEST_CARD
    while width > _NARROWEST_CARD and sum(_height_of(job, width, room) for job in jobs) > room.height:
        width -= 0.25
    sheets: list[tuple[list[Mark], list[Placement]]] = []
    top = room.bottom
    for job in jobs:
        if top + _height_of(job, width, room) > room.bottom + 0.01:
            sheets.append(([head.at(area.x, area.y)], []))
            top = room.y
        _lay_out(job, room._replace(y=top), width, *sheets[-1])
        top += _height_of(job, width, room)
    bookmark = messages.text("part.overview")
    pages = (Page(paper.width, paper.height, tuple(marks), tuple(cards), bookmark) for marks, cards in sheets)
    return Document("overview", tuple(pages))


def _height_of(job: Job, width: float, room: Box) -> float:
    return _HEADING + math.ceil(len(job.spec.robbers) / (room.width // width)) * width * CARD.height / CARD.width


def _lay_out(job: Job, room: Box, width: float, marks: list[Mark], cards: list[Placement]) -> None:
    across, height = int(room.width // width), width * CARD.height / CARD.width
    if job.spec.number:
        heading = job.messages.text("drawings.game", number=job.spec.number)
        marks.append(Label(heading, Box(room.x + 1.5, room.y + 1, room.width, _HEADING - 1), 12, True, "left", GREEN))
    for place, robber in enumerate(job.spec.robbers.values()):
        box = Box(room.x + place % across * width, room.y + _HEADING + place // across * height, width, height)
        cards.append(Placement(robber.id, "front", job.faces.robber(job.faces.sample(robber.id)), Slot(box)))
        marks.append(cards[-1].inset)
        if robber.remarks:
            disc = min(8, width * _BELOW_THE_PICTURE)
            marks += numbered_disc("!", Box(box.right - disc, box.bottom - width * _BELOW_THE_PICTURE, disc, disc))
