"""Laying out, drawing and writing all that a job asks for."""

import errno
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..templates.files.disk_faults import disk_fault
from ..templates.files.faults import Fault, InputError
from ..templates.files.writing import remove_abandoned, write_all
from ..templates.wording.messages import Notice
from .file_names import described_parts, file_name
from .images import image_files, our_images
from .job import Job
from .kit_files import Kit, KitFile
from .lacking_letters import check_language_files, printable
from .layout.page import Document
from .options import CARD_PARTS
from .parts.box import box_sheets
from .parts.calibration import calibration_sheet
from .parts.drawing_sheet import drawing_sheet
from .parts.guide.pages import guide_pages
from .parts.hand_feeding import hand_fed
from .parts.rules.rulebook import rulebook
from .parts.sheets import blank_card_sheets, board_sheets, card_sheets
from .render.pdf import pdf_bytes

_LAYOUTS: dict[str, Callable[[Job], Document]] = {
    "cards": card_sheets,
    "board": board_sheets,
    "rules": rulebook,
    "box": box_sheets,
    "calibration": calibration_sheet,
    "drawing-sheet": drawing_sheet,
    "blank-cards": blank_card_sheets,
}
_NOT_THE_FOLDERS_FAULT = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EFBIG)


def kit_in_memory(job: Job, on_step: Callable[[int, int], None] = lambda done, total: None, only: str = "") -> Kit:
    """`only` picks one of the job's parts. A guide describes them all even so."""
    job = _printable(job)
    parts = (only,) if only else job.parts
    laid_out = described_parts(job) if "guide" in parts else parts
    documents = {part: _documents(job, part) for part in laid_out if not job.as_images(part)}
    if "guide" in parts:
        documents["guide"] = [guide_pages(job, documents)]
    tasks: list[Callable[[], KitFile]] = []
    for part in parts:
        if job.as_images(part):
            tasks += image_files(job, part)
        else:
            tasks += [partial(pdf_file, job, each, file_name(job, each.part, each.role)) for each in documents[part]]
    files: list[KitFile] = []
    for task in tasks:
        on_step(len(files), len(tasks))
        files.append(task())
    notices = [*job.spec.notices, *job.messages.notices]
    printed = [document for part in parts for document in documents.get(part, ())]
    notices += [notice for document in printed for notice in document.notices]
    if job.as_images("cards") and any(job.offset):
        notices.append(Notice("notice.images_have_no_offset"))
    return Kit(files, notices)


def first_sheet(job: Job) -> bytes:
    """A PDF with one page that stands for the job: of the cards, if it has any."""
    job = _printable(job)
    part = next((part for part in job.parts if part != "guide"), "guide")
    if part == "guide":
        return kit_in_memory(job).files[0].data
    document = _LAYOUTS[part](job) if part in _LAYOUTS else _documents(job, part)[0]
    return pdf_bytes(document.pages[:1], "", job.messages.code, document.ink or job.ink)


def _documents(job: Job, part: str) -> list[Document]:
    """The late imports spare the usual kit the wait for lessons, bots and other scripts."""
    if part == "quick":
        from .parts.quick.kit import quick_kit

        return [quick_kit(job)]
    if part == "table-help":
        from .parts.rules.table_help import table_help

        return [table_help(job)]
    if part == "home":
        from .parts.home.sheet import home_sheets

        return home_sheets(job)
    if part == "worksheets":
        from .parts.worksheets.booklet import worksheets

        return worksheets(job)
    if part == "week":
        from .parts.week.booklet import week

        return week(job)
    document = _LAYOUTS[part](job)
    return hand_fed(job, document) if part in CARD_PARTS and job.sides == "manual" else [document]


def _printable(job: Job) -> Job:
    check_language_files(job.faces)
    return replace(job, faces=printable(job.faces))


def pdf_file(job: Job, document: Document, name: str) -> KitFile:
    say = job.messages.text
    title = f"{say('game.title')} – {document.title or say(f'part.{document.part}')}"
    data = pdf_bytes(document.pages, title, job.messages.code, document.ink or job.ink, document.flip)
    pieces = [piece.as_json(number) for number, page in enumerate(document.pages, 1) for piece in page.pieces]
    sheets = job.as_printed(document).sheets
    path = job.out / name
    return KitFile(document.part, path, data, len(document.pages), pieces, sheets, document.role, document.title)


def write_kit(out: Path, kit: Kit) -> Kit:
    files = {file.path: file.data for file in kit.files}
    replaced = sum(map(_differs, kit.files))
    image_folders = {path.parent for path in files if path.suffix == ".png"}
    # A print shop would print an earlier run's images too.
    surplus = [image for folder in image_folders for image in our_images(folder) if image not in files]
    write_out(out, files, surplus)
    return replace(kit, replaced=replaced)


def _differs(file: KitFile) -> bool:
    try:
        return file.path.is_file() and file.path.read_bytes() != file.data
    except OSError:
        return False


def write_out(out: Path, files: Mapping[Path, bytes], delete: Collection[Path] = ()) -> None:
    """All or none. Raises `InputError` if the folder given with `--out` is to blame."""
    try:
        for folder in {out, *(path.parent for path in files)}:
            folder.mkdir(parents=True, exist_ok=True)
            remove_abandoned(folder)
        write_all(files, delete)
    except OSError as error:
        if error.errno in _NOT_THE_FOLDERS_FAULT:
            raise
        raise InputError([disk_fault(error), Fault("cli.unchanged")]) from None
