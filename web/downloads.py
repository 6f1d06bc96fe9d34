"""The PDFs for every set of answers on the front page, each with a picture of its first sheet."""

import io
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from urllib.parse import quote

import pypdfium2

from ..generator.file_names import file_name
from ..generator.job import PLAIN_QUESTIONS, Job
from ..generator.layout.paper import PAPERS
from ..generator.options import DUPLEX, USUAL_PARTS
from ..generator.parts.worksheets.lesson_plan import class_sets
from ..generator.production import kit_in_memory
from .files import SiteFiles

QUESTIONS = {**PLAIN_QUESTIONS, "size": ("family", "class")}
FOLDER = "print"
_PREVIEW_SCALE = 0.6  # pixels to the point


class Answers(NamedTuple):
    paper: str
    sides: str
    ink: str
    size: str


class Download(NamedTuple):
    part: str
    address: str
    sheets: int
    preview: str
    role: str = ""


def all_answers() -> Iterator[Answers]:
    return map(Answers._make, product(*QUESTIONS.values()))


class Downloads:
    """In the language of the job. A file that several kits share is made once."""

    def __init__(self, site: SiteFiles, job: Job) -> None:
        self._site, self._job = site, job
        self.class_sets = class_sets(job.spec)
        self._made: dict[tuple[str, bool], list[Download]] = {}

    def kit(self, answers: Answers) -> list[Download]:
        sets = self.class_sets if answers.size == "class" else 1
        job = replace(self._job, paper=PAPERS[answers.paper], sides=answers.sides, ink=answers.ink, sets=sets)
        return [download for part in USUAL_PARTS for download in self._part(job, part)]

    def for_teachers(self, paper: str) -> list[Download]:
        """The worksheets, on its own the lesson plan at their end, and the rules."""
        job = replace(self._job, paper=PAPERS[paper])
        [worksheets], name = self._part(job, "worksheets"), file_name(job, "worksheets")
        plan = _last_section(self._site[f"{FOLDER}/{name}"])
        plan_name = name.replace("-worksheets", "-lesson-plan", 1)
        return [worksheets, self._added("plan", plan_name, *plan), *self._part(job, "rules")]

    def _part(self, job: Job, part: str) -> list[Download]:
        # The rules are one file for every kind of printer, but not the same number of sheets.
        key = file_name(job, part), part == "rules" and job.sides in DUPLEX
        if key not in self._made:
            self._made[key] = [
                self._added(part, file.path.name, file.data, file.sheets)._replace(role=file.role)
                for file in kit_in_memory(replace(job, parts=(part,))).files
            ]
        return self._made[key]

    def _added(self, part: str, name: str, pdf: bytes, sheets: int) -> Download:
        address = self._site.add(f"{FOLDER}/{name}", pdf)
        preview = self._site.add(address.removesuffix("pdf") + "webp", _preview(pdf))
        return Download(part, quote(address), sheets, quote(preview))


def _last_section(pdf: bytes) -> tuple[bytes, int]:
    """From the last bookmark on, and its number of pages."""
    with pypdfium2.PdfDocument(pdf) as whole, pypdfium2.PdfDocument.new() as section:
        first = max(bookmark.get_dest().get_index() for bookmark in whole.get_toc())
        section.import_pages(whole, list(range(first, len(whole))))
        section.save(written := io.BytesIO())
        return written.getvalue(), len(section)


def _preview(pdf: bytes) -> bytes:
    with pypdfium2.PdfDocument(pdf) as document:
        first_page = document[0].render(_PREVIEW_SCALE).to_pil().convert("RGB")
    first_page.save(written := io.BytesIO(), "WEBP", quality=80, method=2)  # a quarter of the time, for 2% more bytes
    return written.getvalue()
