"""From the folder to the files on the disk."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ...templates.drawings.picture_cache import PictureCache
from ...templates.edition.draft import Draft
from ...templates.files.faults import Fault, InputError
from ...templates.files.reading import is_zip
from ...templates.wording.messages import Notice
from ..file_names import edition_name
from ..job import Job
from ..kit_files import Kit, KitFile
from ..production import write_kit
from .folder import check_pictures, equal_names, robbers_in, unnamed, with_plain_names
from .games import job_with, kits_in_memory
from .listing import pictures_in
from .sifting import Sieve

_SEAL = b"# rh-print --drawings "


def produce_games(job: Job, folder: Path, on_step: Callable[[int, int], None]) -> tuple[list[Job], Kit]:
    """Nothing is written while any file is bad, since every later game would change once it is mended."""
    cache, name = PictureCache(), edition_name(folder.stem if is_zip(folder) else folder.resolve().name)
    pictures, notices = pictures_in(folder, job.out)
    sifted = Sieve().sifted(robbers_in(pictures), on_step)
    sifted.kept = with_plain_names(sifted.kept)
    sifted.doubts += equal_names(sifted.kept)
    checked = check_pictures(sifted, cache, on_step)
    notices += [*checked.left_out, *checked.remarks]
    if checked.faults or not checked.new_robbers:
        raise InputError(checked.faults or [Fault("drawings.empty", {"path": folder}, key="--drawings")], notices)
    # The cache knows a picture by its path, and a draft's are absolute.
    draft = Draft.opened([job.spec.file.absolute()], cache) if job.spec.file else Draft(cache)
    draft.sources = [""]  # these specs are made anew by every run, and begin with a seal of their own
    draft.add(checked.new_robbers)
    specs = _spec_files(draft, job.out, name, folder)
    jobs = [job_with(job, spec, job.messages.code) for spec in draft.specs(job.out, name)]
    kit = kits_in_memory(jobs, name, on_step)
    notices += [notice for notice in kit.notices if notice not in notices]
    notices += [*unnamed(checked.new_robbers), *_earlier_games(job.out, name, len(jobs))]
    return jobs, write_kit(job.out, replace(kit, files=[*kit.files, *specs], notices=notices))


def _spec_files(draft: Draft, out: Path, name: str, folder: Path) -> list[KitFile]:
    """Each begins with a line by which we know it again, and replaces only a file that nobody has changed."""
    texts = (text.encode() for text in draft.texts(out))
    files = [
        KitFile("spec", path, _sealed(text, folder), 0, [], game=number)
        for number, (path, text) in enumerate(zip(draft.files(out, name), texts, strict=True), 1)
    ]
    if kept := [file.path for file in files if file.path.is_file() and not _may_replace(file, folder)]:
        raise InputError(Fault("drawings.spec_kept", file=str(path)) for path in kept)
    return files


def _sealed(text: bytes, folder: Path) -> bytes:
    return _SEAL + hashlib.sha256(bytes(folder.resolve()) + text).hexdigest()[:12].encode() + b"\n" + text


def _may_replace(file: KitFile, folder: Path) -> bool:
    there = file.path.read_bytes()
    text = there.partition(b"\n")[2]
    return there == _sealed(text, folder) or text == file.data.partition(b"\n")[2]


def _earlier_games(out: Path, name: str, games: int) -> list[Notice]:
    names = [f"{name}-1.toml"] if games == 1 else [f"{name}-{games + 1}.toml", f"{name}.toml"]
    surplus = [out / each for each in names]
    return [Notice("drawings.earlier", file=str(path)) for path in surplus if path.is_file()]
