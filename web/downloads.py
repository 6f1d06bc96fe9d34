"""The PDFs for every set of answers on the front page, each with a picture of its first sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple
from urllib.parse import quote

from ..generator.file_names import file_name
from ..generator.job import Job
from ..generator.kit_files import KitFile
from ..generator.layout.paper import PAPERS
from ..generator.options import DUPLEX
from ..generator.parts.worksheets.groups import class_sets
from ..generator.print_panel.needs import GAME_EXTRAS, NEEDS, PLAIN_QUESTIONS
from ..generator.production import kit_in_memory
from ..generator.render.raster import preview
from ..templates.edition.translations.home_file import home_languages
from .files import SiteFiles

QUESTIONS = {**PLAIN_QUESTIONS, "size": ("family", "class", "large")}
# The front page's sections, each with the needs that it meets.
SHELVES = {
    "print": ("today", "game", "test"),
    "teachers": ("lesson", "week", "home"),
    "own": ("drawing-sheet", "blank-cards"),
}
_FOLDER = "print"
_PREVIEW_SCALE = 0.6  # pixels to the point

Answers = Mapping[str, str]  # by question


class Download(NamedTuple):
    part: str
    name: str
    address: str
    sheets: int
    preview: str
    role: str


def questions_for(need: str) -> tuple[str, ...]:
    if need == "home":
        return ("paper",)  # it is for the copier, so one ink will do
    return (*NEEDS[need].questions, "size") if need == "game" else NEEDS[need].questions


def all_answers(need: str) -> Iterator[Answers]:
    questions = questions_for(need)
    for answers in product(*(QUESTIONS[question] for question in questions)):
        yield dict(zip(questions, answers, strict=True))


class Downloads:
    """In the language of the job. A file that several kits share is made once."""

    def __init__(self, site: SiteFiles, job: Job) -> None:
        self._site, self._job = site, job
        self.class_sets = class_sets(job.spec.rules)
        self._made: dict[tuple[str, bool], list[Download]] = {}

    def files(self, need: str, answers: Answers) -> list[Download]:
        job = self._job_for(answers)
        if need == "test" and job.sides == "fold":
            return []
        if need == "home":
            job = replace(job, ink="outline", home_langs=tuple(home_languages(job.spec.home_languages)))
        return self._parts(job, NEEDS[need].parts)

    def extras(self, answers: Answers) -> list[Download]:
        """What may go with the whole game."""
        return self._parts(self._job_for(answers), GAME_EXTRAS)

    def _job_for(self, answers: Answers) -> Job:
        job, size = self._job, answers.get("size")
        return replace(
            job,
            paper=PAPERS[answers["paper"]],
            sides=answers.get("sides", job.sides),
            ink=answers.get("ink", job.ink),
            sets=self.class_sets if size == "class" else 1,
            card_size="large" if size == "large" else job.card_size,
        )

    def _parts(self, job: Job, parts: Sequence[str]) -> list[Download]:
        return [download for part in parts for download in self._part(replace(job, parts=tuple(parts)), part)]

    def _part(self, job: Job, part: str) -> list[Download]:
        # The rules are one file for every kind of printer, but not the same number of sheets.
        key = file_name(job, part), part == "rules" and job.sides in DUPLEX
        if key not in self._made:
            self._made[key] = [self._added(file) for file in kit_in_memory(job, only=part).files]
        return self._made[key]

    def _added(self, file: KitFile) -> Download:
        address = self._site.add(f"{_FOLDER}/{file.path.name}", file.data)
        picture = self._site.add(address.removesuffix("pdf") + "webp", preview(file.data, _PREVIEW_SCALE))
        name = file.name(self._job.messages)
        return Download(file.part, name, quote(address), file.sheets, quote(picture), file.role)
