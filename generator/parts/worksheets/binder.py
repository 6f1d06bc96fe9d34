"""One file for the copier in the making, which tells a plan where each thing is in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ....templates.wording.messages import Messages
from ...job import Job
from ...layout.flow import Block, reading_page
from ...layout.page import Document, Page


class Pages(NamedTuple):
    """A run of pages in the file with this title."""

    title: str
    first: int
    last: int

    @property
    def sheets(self) -> int:
        return self.last - self.first + 1

    def numbers(self, messages: Messages) -> str:
        if self.sheets == 1:
            return messages.text("worksheets.pages.one_page", page=self.first)
        return messages.text("worksheets.pages.run", first=self.first, last=self.last)

    def named(self, messages: Messages) -> str:
        return messages.text("worksheets.pages.of_file", pages=self.numbers(messages), title=self.title)


@dataclass
class Binder:
    job: Job
    title: str
    pages: list[Page] = field(default_factory=list)

    @property
    def next_page(self) -> int:
        return len(self.pages) + 1

    @property
    def footer(self) -> str:
        """For the next page."""
        text = self.job.messages.text
        return " · ".join([text("game.title"), self.title, text("worksheets.pages.one_page", page=self.next_page)])

    def since(self, first: int) -> Pages:
        return Pages(self.title, first, len(self.pages))

    def add(self, bookmark: str, contents: Iterable[Sequence[Block]]) -> Pages:
        first = self.next_page
        for sections in contents:
            is_marked = bookmark in (page.bookmark for page in self.pages)
            self.pages.append(reading_page(sections, self.job.paper, self.footer, None if is_marked else bookmark))
        return self.since(first)

    def document(self, part: str, role: str) -> Document:
        """One-sided and in line art, which any copier can do."""
        return Document(part, tuple(self.pages), ink="outline", role=role, title=self.title)
