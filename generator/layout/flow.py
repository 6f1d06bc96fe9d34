"""Blocks of text and pictures, stacked and set side by side to make reading pages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import tee
from typing import NamedTuple

from ...templates.graphics.geometry import MM_PER_POINT, Box
from ...templates.graphics.layers import Align, Face, Inset, Label, Panel, Placed
from ...templates.graphics.pictures import CREAM, DARK, WHITE, Artwork
from ...templates.wording.messages import Messages, Span
from .page import Group, Mark, Page
from .paper import Paper
from .text import Style, set_text

GREEN = "#3d7336"
LIGHT_GREEN = "#e6f2cf"
GOLD = "#f6c945"
TAN = "#cfa35f"
_BROWN = "#8a5a2b"  # dark enough for a copier
SIDE_MARGIN = 14.0
TOP_MARGIN = 12.0
FOOT_MARGIN = 15.0
BODY_SIZES = (13, 12.5, 12, 11.5, 11)  # the largest that fits is used
_SECTION_GAP = 3.5
_WIDEST_SECTION_GAP = 13.0

Words = Sequence[Span]


class Block(NamedTuple):
    """Marks that start at (0, 0) and take up this height."""

    height: float
    marks: tuple[Mark, ...]

    def at(self, x: float, y: float) -> Group:
        return Group(self.marks, x, y)


def stack(blocks: Iterable[Block], gap: float = 1.6) -> Block:
    marks, y = [], 0.0
    for block in blocks:
        marks.append(block.at(0, y))
        y += block.height + gap
    return Block(max(0, y - gap), tuple(marks))


def beside(columns: Iterable[tuple[float, Block]], centred: bool = True) -> Block:
    """Blocks in one row, each at its x."""
    columns = list(columns)
    height = max(block.height for _, block in columns)
    return Block(height, tuple(block.at(x, (height - block.height) / 2 if centred else 0) for x, block in columns))


def framed(block: Block, width: float, padding: float) -> Block:
    """A panel of this width round a block that is narrower by twice the padding."""
    height = block.height + 2 * padding
    return Block(height, (Panel(Box(0, 0, width, height), CREAM, TAN, 3, 0.3), block.at(padding, padding)))


def framed_row(blocks: Sequence[Block], width: float, padding: float, gap: float) -> Block:
    """Panels of this width and of one height, each round one of the blocks."""
    box = Box(0, 0, width, max(block.height for block in blocks) + 2 * padding)
    panels = (Block(box.height, (Panel(box, CREAM, _BROWN, 3, 0.25), block.at(padding, padding))) for block in blocks)
    return beside((number * (width + gap), panel) for number, panel in enumerate(panels))


def spread(blocks: Sequence[Block], area: Box, least_gap: float, widest_gap: float) -> Group:
    """Over the area's height. They shrink if they are taller, which only a user's very long texts bring about."""
    spare = area.height - stack(blocks, 0).height
    body = stack(blocks, max(least_gap, min(widest_gap, spare / max(1, len(blocks) - 1))))
    return Group(body.marks, area.x, area.y, scale=min(1, area.height / body.height))


def sentences(*texts: Words) -> list[Span]:
    """One after the other. A Chinese full stop brings its own space."""
    spans: list[Span] = []
    for text in texts:
        spans += [Span(" "), *text] if spans and not spans[-1].text.endswith(("。", "！", "？")) else text
    return spans


def picture(shown: Face | str, width: float, height: float) -> Block:
    box = Box(0, 0, width, height)
    return Block(height, (Inset(shown, box) if isinstance(shown, Face) else Placed(Artwork(shown), box),))


def numbered_disc(number: object, box: Box) -> tuple[Panel, Label]:
    return Panel(box, GOLD, DARK, box.width / 2, 0.3), Label(str(number), box.inset(0.3), box.width * 1.9)


@dataclass(frozen=True)
class Setter:
    """Sets one language's text at one body size, in a column of one width."""

    messages: Messages
    size: float
    width: float

    def narrowed(self, width: float) -> "Setter":
        return Setter(self.messages, self.size, width)

    @property
    def leading(self) -> float:
        return 1.48 if self.messages.code.startswith(("zh", "ja")) else 1.27

    @property
    def line_height(self) -> float:
        return self.size * self.leading * MM_PER_POINT

    def styled(self, text: Words | str, style: Style) -> Block:
        block = set_text([Span(text)] if isinstance(text, str) else text, self.width, style, self.messages.code)
        return Block(block.height, (block,))

    def paragraph(self, text: Words | str, align: Align = "left") -> Block:
        return self.styled(text, Style(self.size, align=align, leading=self.leading))

    def subheading(self, text: str) -> Block:
        return self.styled(text, Style(self.size + 2, bold=True, color=GREEN, leading=1.2))

    def heading(self, text: str, icon: str) -> Block:
        words = self.narrowed(self.width - 16).styled(text, Style(self.size + 5.5, True, color=GREEN, leading=1.15))
        height = max(9.5, words.height + 2)
        band = Panel(Box(0, 0, self.width, height), LIGHT_GREEN, radius=4.75)
        emblem = Placed(Artwork(icon), Box.around((7, height / 2), 8.5, 8.5))
        return Block(height, (band, emblem, words.at(14, (height - words.height) / 2)))

    def item(self, bullet: Sequence[Mark], text: Words | str, indent: float = 8) -> Block:
        """A list entry. The bullet is drawn round (0, 0), which comes to lie beside the first line."""
        words = self.narrowed(self.width - indent).paragraph(text)
        return Block(words.height, (Group(tuple(bullet), indent / 2 - 1, self.line_height / 2), words.at(indent, 0)))

    def step(self, number: int, text: Words) -> Block:
        return self.item(numbered_disc(number, Box.around((0, 0), 5.6, 5.6)), text)

    def steps(self, texts: Iterable[Words], gap: float = 2) -> Block:
        return stack((self.step(number, text) for number, text in enumerate(texts, 1)), gap)

    def points(self, texts: Iterable[Words], gap: float = 1.2) -> Block:
        paw = [Placed(Artwork("icon-paw"), Box.around((0, 0), 3.6, 3.6))]
        return stack((self.item(paw, text, 6) for text in texts), gap)

    def tick_box(self, text: str) -> Block:
        return self.item([Panel(Box.around((0, 0), 3.8, 3.8), WHITE, DARK, 0.7, 0.35)], text, 6.5)

    def illustrated(self, figure: Block, figure_width: float, build: Callable[["Setter"], Block]) -> Block:
        """What `build` sets in the room that a figure at the right leaves."""
        words = build(self.narrowed(self.width - figure_width - 5))
        return beside([(0, words), (self.width - figure_width, figure)])


def text_area(paper: Paper) -> Box:
    return Box(SIDE_MARGIN, TOP_MARGIN, paper.width - 2 * SIDE_MARGIN, paper.height - TOP_MARGIN - FOOT_MARGIN)


def fits(sections: Sequence[Block], paper: Paper) -> bool:
    return stack(sections, _SECTION_GAP).height <= text_area(paper).height


def room_left(sections: Sequence[Block], paper: Paper) -> float:
    """For one more section, in whole millimetres."""
    return (text_area(paper).height - stack(sections, _SECTION_GAP).height - _SECTION_GAP) // 1


def paginated(sections: Sequence[Block], paper: Paper) -> list[list[Block]]:
    return parted(sections, text_area(paper).height, _SECTION_GAP)


def parted(sections: Sequence[Block], height: float, gap: float) -> list[list[Block]]:
    """Into pages of this height, each as full as can be."""
    pages: list[list[Block]] = [[]]
    for section in sections:
        if pages[-1] and stack([*pages[-1], section], gap).height > height:
            pages.append([])
        pages[-1].append(section)
    return pages


def largest_that_fits(
    build: Callable[[Setter], Iterable[list[Block]]],
    messages: Messages,
    paper: Paper,
    sizes: Sequence[float] = BODY_SIZES,
) -> list[list[Block]]:
    """The pages that `build` makes, at the largest size at which all fit. If none does, they run over onto more."""
    for size in sizes[:-1]:
        tried, kept = tee(build(Setter(messages, size, text_area(paper).width)))
        if all(fits(page, paper) for page in tried):
            return list(kept)
    smallest = build(Setter(messages, sizes[-1], text_area(paper).width))
    return [part for page in smallest for part in paginated(page, paper)]


def reading_page(sections: Sequence[Block], paper: Paper, footer: str, bookmark: str | None) -> Page:
    """Sections spread over the page's height, above a footer."""
    area = text_area(paper)
    body = spread(sections, area, 0, _WIDEST_SECTION_GAP)
    foot = Label(footer, Box(area.x, paper.height - 12, area.width, 5), 10, bold=False)
    return Page(paper.width, paper.height, (body, foot), bookmark=bookmark)
