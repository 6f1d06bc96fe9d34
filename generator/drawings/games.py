"""The kits of a class's games, with one sheet that shows all their cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...templates.edition.language_choice import load_messages
from ...templates.edition.spec import Spec
from ...templates.faces.pieces import Faces
from ...templates.wording.messages import Notice
from ..file_names import overview_name
from ..job import Job
from ..kit_files import Kit, KitFile
from ..production import kit_in_memory
from ..render.pdf import pdf_bytes
from .overview import overview_pages


def job_with(job: Job, spec: Spec, lang: str) -> Job:
    return replace(job, faces=Faces(spec, load_messages(lang, spec)))


def kits_in_memory(jobs: Sequence[Job], name: str, on_step: Callable[[int, int], None]) -> Kit:
    files: list[KitFile] = []
    notices: list[Notice] = []
    for number, job in enumerate(jobs, 1):
        on_step(number - 1, len(jobs))
        kit = kit_in_memory(job)
        files += [replace(file, game=number) for file in kit.files]
        notices += [notice for notice in kit.notices if notice not in notices]
    return Kit([_overview(jobs, name), *files], notices)


def _overview(jobs: Sequence[Job], name: str) -> KitFile:
    job, pages = jobs[0], overview_pages(jobs)
    title = f"{job.messages.text('game.title')} – {job.messages.text('part.overview')}"
    data = pdf_bytes(pages, title, job.messages.code, job.ink)
    shown = [piece.as_json(number) for number, page in enumerate(pages, 1) for piece in page.pieces]
    return KitFile("overview", job.out / overview_name(job, name), data, len(pages), shown, len(pages))
