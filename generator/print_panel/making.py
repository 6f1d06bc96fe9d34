"""An order's preview, and its files as a browser takes them."""

import io
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...pages.desk.desk import OnStep
from ...templates.wording.messages import Notice
from ..class_games.games import kits_in_memory
from ..file_names import edition_name
from ..kit_files import KitFile
from ..production import first_sheet, kit_in_memory
from ..render.raster import preview
from .wishes import Order

_LARGE, _SMALL = 1.0, 0.25  # pixels to the point


class Made(NamedTuple):
    pdfs: list[tuple[KitFile, bytes]]  # each with a small picture
    archive: tuple[str, bytes] | None  # the name and content of a ZIP with everything
    notices: list[Notice]


def first_picture(order: Order) -> bytes:
    """Raises `InputError`."""
    job = order.job(order.specs[0])
    return preview(first_sheet(replace(job, sets=min(job.sets, 2))), _LARGE)


def make(order: Order, on_step: OnStep) -> Made:
    """Raises `InputError`."""
    jobs = [order.job(spec) for spec in order.specs]
    first = jobs[0].spec.file
    name = edition_name(first.stem.removesuffix("-1")) if first else "game"
    kit = kit_in_memory(jobs[0], on_step) if len(jobs) == 1 else kits_in_memory(jobs, name, on_step)
    pdfs = [(file, preview(file.data, _SMALL)) for file in kit.files if file.path.suffix == ".pdf"]
    needs_archive = len(jobs) > 1 or len(pdfs) < len(kit.files)
    archive = (f"robin-hound-{name}.zip", _zipped(kit.files)) if needs_archive else None
    # The workshop says these under each card.
    remarks = [remark for spec in order.specs for remark in spec.remarks]
    return Made(pdfs, archive, [notice for notice in kit.notices if notice not in remarks])


def _zipped(files: Sequence[KitFile]) -> bytes:
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for file in files:
            archive.writestr(f"{file.game or ''}/{file.path.as_posix()}".lstrip("/"), file.data)
    return written.getvalue()
