"""`--format png` and `print-shop`: each distinct face as an image, rasterised from our own PDF."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..templates.graphics.geometry import MM_PER_INCH, Box
from ..templates.graphics.layers import Face
from .file_names import file_name
from .job import Job
from .kit_files import KitFile
from .layout.page import Page, Placement, Slot
from .layout.paper import CARD_SIZES
from .pieces import faces_for, pieces
from .render.pdf import pdf_bytes
from .render.raster import rasterised

DPI = 300
SHOP_PIXELS = (825, 1125)
QUANTITIES = "quantities.csv"
_IMAGE_NAME = re.compile(r"(set\d+-)?(robber-.+|(treasure|forest|dog)-\d+|aid|castle|back-\w+)\.png")
_OUR_RESOLUTION = b"pHYs" + 2 * round(DPI / MM_PER_INCH * 1000).to_bytes(4)


def image_files(job: Job, part: str) -> list[Callable[[], KitFile]]:
    """One task for each file, so that a long job can show its progress."""
    fronts: dict[str, tuple[str, str, Face]] = {}
    backs: dict[str, tuple[str, str, Face]] = {}
    quantities: Counter[tuple[str, str]] = Counter()
    for set_number in job.set_numbers:
        for front, back in pieces(faces_for(job.faces, job.card_size), job.piece_ids(part), set_number):
            stem = f"robber-{front.id}" if front.kind == "robber" else front.id
            name = f"{stem}.png" if set_number is None else f"set{set_number}-{stem}.png"
            fronts[name] = (front.id, "front", front)
            if back:
                backs.setdefault(f"back-{back.kind}.png", (front.id, "back", back))
                quantities[name, f"back-{back.kind}.png"] += 1
    tasks: list[Callable[[], KitFile]] = [
        partial(_image, job, part, name, *side) for name, side in (fronts | backs).items()
    ]
    if job.format == "print-shop":
        tasks.append(partial(_quantities, job, quantities))
    return tasks


def our_images(folder: Path) -> set[Path]:
    """Those that we have written there at some time, and none of the user's."""
    named = (path for path in folder.glob("*") if _IMAGE_NAME.fullmatch(path.name) and path.is_file())
    return {path for path in named if path.read_bytes().startswith(_OUR_RESOLUTION, 37)}


def _image(job: Job, part: str, name: str, piece_id: str, side: str, face: Face) -> KitFile:
    width, height = CARD_SIZES[job.card_size] if part == "cards" else (face.width, face.height)
    pixels = (round(width / MM_PER_INCH * DPI), round(height / MM_PER_INCH * DPI))
    # A card's white margin runs on as its bleed.
    pixels = SHOP_PIXELS if job.format == "print-shop" else pixels
    sheet = Box(0, 0, pixels[0] / DPI * MM_PER_INCH, pixels[1] / DPI * MM_PER_INCH)
    box = Box.around(sheet.centre, width, height) if job.format == "print-shop" else Box(0, 0, width, height)
    placed = Placement(piece_id, side, face, Slot(box))
    pdf = pdf_bytes([Page(sheet.width, sheet.height, (placed.inset,))], name, job.messages.code, job.ink)
    file = io.BytesIO()
    rasterised(pdf, pixels).save(file, "PNG", dpi=(DPI, DPI))
    return KitFile(part, job.out / file_name(job, part) / name, file.getvalue(), 1, [placed.as_json(1)])


def _quantities(job: Job, quantities: Counter[tuple[str, str]]) -> KitFile:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(["front", "back", "quantity"])
    writer.writerows([front, back, count] for (front, back), count in quantities.items())
    # Excel needs the byte order mark to read UTF-8.
    return KitFile("cards", job.out / file_name(job, "cards") / QUANTITIES, table.getvalue().encode("utf-8-sig"), 0, [])
