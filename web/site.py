"""The whole site, one language after another."""

from collections.abc import Callable, Mapping

from ..generator.job import Job
from ..templates.course.lessons import read_syllabus
from ..templates.edition.spec import Spec
from ..templates.faces.pieces import Faces
from ..templates.graphics.fonts import script_families
from ..templates.wording.messages import Notice
from ..tutor.screens.session import Edition, Materials
from .bundle import Bundle, language_parts
from .downloads import SHELVES, Downloads, all_answers
from .files import SiteFiles
from .front_page import LICENCES, add_front_pages, handbook_name
from .home_screen import add_service_worker
from .licences import licences
from .tutor_pages import add_tutor_pages, one_file_name


class Site:
    def __init__(self, pyodide: Mapping[str, bytes], spec: Spec) -> None:
        """Raises `InputError`."""
        self._files = SiteFiles()
        self._edition = Edition(read_syllabus(spec))
        self._scripts = script_families("".join(spec.own_words))
        bundle = Bundle(pyodide)
        self._parts, self._language_parts = bundle.parts(self._edition), language_parts(self._edition)
        self.notices = [] if bundle.is_compiled else [Notice("site.cli.not_compiled")]
        self._languages: list[tuple[Faces, Downloads]] = []

    def add_language(self, job: Job, on_step: Callable[[int, int], None]) -> None:
        """Raises `InputError`."""
        materials = Materials(self._edition, job.messages)
        self.notices += [notice for notice in materials.notices if notice not in self.notices]
        add_tutor_pages(self._files, job.messages, self._parts, self._language_parts, self._scripts)
        downloads = Downloads(self._files, job)
        kits = [(need, answers) for needs in SHELVES.values() for need in needs for answers in all_answers(need)]
        for done, kit in enumerate(kits):
            on_step(done, len(kits))
            downloads.files(*kit)
        self._languages.append((job.faces, downloads))

    def finished(self) -> SiteFiles:
        files = self._files
        add_front_pages(files, self._languages)
        files.add(LICENCES, licences(self._scripts))
        large = {name(faces.messages.code) for faces, _ in self._languages for name in (one_file_name, handbook_name)}
        add_service_worker(files, [address for address in files if "/" not in address and address not in large])
        return files
