"""The rulebook for low vision: one column, pictures at twice their size, and no type under 18 pt."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ....templates.graphics.geometry import Box
from ....templates.graphics.layers import Inset, Label
from ....templates.wording.messages import Span
from ...job import Job
from ...layout.flow import (
    Block,
    Setter,
    Words,
    beside,
    fits,
    framed,
    numbered_disc,
    paginated,
    picture,
    reading_page,
    stack,
    text_area,
)
from ...layout.page import Group, Mark, Page
from ...layout.paper import Paper
from ...layout.text import set_label
from ...pieces import faces_for
from . import diagrams
from .book import CHOICE_WIDTH, PART, Book, Topic
from .examples import Example

SMALLEST_TYPE = 18.0
_ZOOM = 2.02  # the pictures' labels have 9 pt
_GAP = 3.5
_STEP_DISC = Box.around((0, 0), 9.6, 9.6)
_ATTEMPT_WIDTH = 53.0


def large_pages(job: Job, examples: dict[str, Example], facts: str) -> tuple[Page, ...]:
    paper, area = job.paper, text_area(job.paper)
    book = _LargeBook(
        faces_for(job.faces, job.card_size), Setter(job.messages, SMALLEST_TYPE, area.width), examples, facts
    )
    pages = []
    for number, sections in enumerate(book.pages(paper), 1):
        page = reading_page(sections, paper, "", job.messages.text("part.rules") if number == 1 else None)
        footer = Label(str(number), Box(area.x, area.bottom + 0.8, area.width, 7.6), SMALLEST_TYPE)
        pages.append(replace(page, marks=tuple(_legible((*page.marks, footer), 1, job.messages.code))))
    return tuple(pages)


def _legible(marks: Iterable[Mark], scale: float, lang: str) -> Iterator[Mark]:
    """Without the labels that would come out too small, such as the names on pictured cards."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=tuple(_legible(mark.marks, scale * mark.scale, lang)))
        elif isinstance(mark, Inset):
            face = mark.face
            shown = scale * mark.box.fitted(face.width, face.height).width / face.width
            layers = tuple(_legible(face.layers, shown, lang))
            yield replace(mark, face=replace(face, layers=layers))  # type: ignore[arg-type]
        elif not isinstance(mark, Label) or set_label(mark, lang).size * scale >= SMALLEST_TYPE:
            yield mark


def _zoomed(block: Block) -> Block:
    return Block(block.height * _ZOOM, (Group(block.marks, scale=_ZOOM),))


class _LargeBook(Book):
    def pages(self, paper: Paper) -> Iterator[list[Block]]:
        facts = self.setter.paragraph([Span(self.facts.replace(" · ", "\n"), bold=True)], "centre")
        topics = [
            [self.cover(paper.height), facts],
            *(self.story(), self.ways(), [self.text("credit")], self.parts(), self.setup(), self.turn(), self.keep()),
            *(self.give(), self.worked("give_duplicate"), self.castle(), self.gang(), self.winning()),
            *(self.rulings(), self.pros(), self.worked("pro_move"), self.worked("pro_refuse")),
        ]
        yield from paginated([block for topic in topics for block in _unbroken(topic, paper)], paper)

    def show_ways(self) -> list[Block]:
        return [self.way(rule, self.setter, 42) for rule in ("castle", "gang")]

    def show_parts(self, entries: list[tuple[Block, Words]]) -> list[Block]:
        return [self.captioned(_zoomed(art), PART.width * _ZOOM, words, self.setter) for art, words in entries]

    def show_setup(self) -> list[Block]:
        table, width = diagrams.table(self.faces, self.new_game), self.setter.width * 0.85
        steps = (
            self.setter.item(numbered_disc(number, _STEP_DISC), words, 13)
            for number, words in enumerate(self.setup_steps("robbers_large"), 1)
        )
        return [picture(table, self.setter.width, width * table.height / table.width), *steps]

    def show_turn(self, choice: Block, texts: list[Words]) -> list[Block]:
        centred = beside([((self.setter.width - CHOICE_WIDTH * _ZOOM) / 2, _zoomed(choice))])
        return [centred, *map(self.setter.paragraph, texts)]

    def show_cases(self, cases: list[tuple[Example, Words]]) -> list[Block]:
        inside = self.setter.narrowed(self.setter.width - 6)
        attempts = ((diagrams.keep_attempt(self.faces, example, _ATTEMPT_WIDTH), words) for example, words in cases)
        rows = (self.captioned(_zoomed(art), _ATTEMPT_WIDTH * _ZOOM, words, inside) for art, words in attempts)
        return [framed(row, self.setter.width, 3) for row in rows]

    def show_example(self, example: Example) -> Block:
        moments = (diagrams.moment(self.faces, example, self.setter.width / _ZOOM, done) for done in (False, True))
        return stack(map(_zoomed, moments))

    @staticmethod
    def captioned(figure: Block, width: float, words: Words, setter: Setter) -> Block:
        return beside([(0, figure), (width + 6, setter.narrowed(setter.width - width - 6).paragraph(words))])


def _unbroken(topic: Topic, paper: Paper) -> list[Block]:
    """The whole topic if a page holds it. Otherwise its blocks, with the heading tied to the first."""
    whole = stack(topic, _GAP)
    if fits([whole], paper):
        return [whole]
    opening = stack(topic[:2], _GAP)
    return [opening, *topic[2:]] if fits([opening], paper) else topic
