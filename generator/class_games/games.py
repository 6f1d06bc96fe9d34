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
from ..lacking_letters import printable
from ..production import kit_in_memory, pdf_file
from .overview import overview


def job_with(job: Job, spec: Spec, lang: str) -> Job:
    return replace(job, faces=Faces(spec, load_messages(lang, spec)))


def kits_in_memory(jobs: Sequence[Job], name: str, on_step: Callable[[int, int], None]) -> Kit:
    jobs = [replace(job, faces=printable(job.faces)) for job in jobs]
    files: list[KitFile] = []
    notices: list[Notice] = []
    for number, job in enumerate(jobs, 1):
        on_step(number - 1, len(jobs))
        kit = kit_in_memory(job)
        files += [replace(file, game=number) for file in kit.files]
        notices += [notice for notice in kit.notices if notice not in notices]
    return Kit([pdf_file(jobs[0], overview(jobs), overview_name(jobs[0], name)), *files], notices)
