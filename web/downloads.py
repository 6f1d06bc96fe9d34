"""The PDFs for every set of answers on the front page, each with a picture of its first sheet."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from urllib.parse import quote

from ..generator.file_names import file_name
from ..generator.job import PLAIN_QUESTIONS, Job
from ..generator.kit_files import KitFile
from ..generator.layout.page import Document
from ..generator.layout.paper import PAPERS
from ..generator.options import DUPLEX, USUAL_PARTS
from ..generator.parts.worksheets.booklet import worksheets_and_plan
from ..generator.parts.worksheets.lesson_plan import class_sets
from ..generator.production import kit_in_memory, pdf_file
from ..generator.render.pdf import pdf_bytes
from ..generator.render.raster import preview
from .files import SiteFiles

QUESTIONS = {**PLAIN_QUESTIONS, "size": ("family", "class")}
_FOLDER = "print"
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
    role: str


def all_answers() -> Iterator[Answers]:
    return map(Answers._make, product(*QUESTIONS.values()))


class Downloads:
    """In the language of the job. A file that several kits share is made once."""

    def __init__(self, site: SiteFiles, job: Job) -> None:
        self._site, self._job = site, job
        self.class_sets = class_sets(job.spec)
        self._made: dict[tuple[str, bool], list[Download]] = {}

    def kit(self, answers: Answers) -> list[Download]:
        job = self._job_for(answers)
        return [download for part in USUAL_PARTS for download in self._part(job, part)]

    def for_a_lesson(self, answers: Answers) -> list[Download]:
        job = self._job_for(answers)
        return [*self._worksheets_and_plan(job), *self._part(job, "rules")]

    def drawing_sheet(self, answers: Answers) -> list[Download]:
        return self._part(self._job_for(answers), "drawing-sheet")

    def blank_cards(self, answers: Answers) -> list[Download]:
        """With a guide of their own."""
        job = replace(self._job_for(answers), parts=("guide", "blank-cards"))
        key = file_name(job, "guide"), False
        if key not in self._made:
            self._made[key] = [self._added(file) for file in kit_in_memory(job).files]
        return self._made[key]

    def _job_for(self, answers: Answers) -> Job:
        sets = self.class_sets if answers.size == "class" else 1
        return replace(self._job, paper=PAPERS[answers.paper], sides=answers.sides, ink=answers.ink, sets=sets)

    def _worksheets_and_plan(self, job: Job) -> list[Download]:
        name = file_name(job, "worksheets")
        key = name, False
        if key not in self._made:
            whole, plan = worksheets_and_plan(job)
            self._made[key] = [self._added(pdf_file(job, whole, name)), self._added(_plan_file(job, plan))]
        return self._made[key]

    def _part(self, job: Job, part: str) -> list[Download]:
        # The rules are one file for every kind of printer, but not the same number of sheets.
        key = file_name(job, part), part == "rules" and job.sides in DUPLEX
        if key not in self._made:
            kit = kit_in_memory(replace(job, parts=(part,)))
            self._made[key] = [self._added(file) for file in kit.files]
        return self._made[key]

    def _added(self, file: KitFile) -> Download:
        address = self._site.add(f"{_FOLDER}/{file.path.name}", file.data)
        picture = self._site.add(address.removesuffix("pdf") + "webp", preview(file.data, _PREVIEW_SCALE))
        return Download(file.part, quote(address), file.sheets, quote(picture), file.role)


def _plan_file(job: Job, plan: Document) -> KitFile:
    name = file_name(job, "worksheets").replace("-worksheets", "-lesson-plan", 1)
    data = pdf_bytes(plan.pages, job.messages.text("site.front.plan"), job.messages.code, "outline")
    return KitFile(plan.part, job.out / name, data, len(plan.pages), [], plan.sheets)
