"""Names of the files we write. Each option that changes a file's content adds to its name."""

import re
import unicodedata
from dataclasses import replace

from ..templates.wording.messages import Messages
from .job import Job
from .options import TWO_SIDED, USUAL_PARTS, USUAL_THICKNESS, Options

_LONGEST_EDITION = 20  # letters, which may take three bytes each
_CHANGED_BY = {
    "cards": ("size", "sides", "offset", "ink", "sets", "reprint"),
    "board": ("demo", "ink", "sets", "reprint"),
    "rules": ("ink",),
    "box": ("size", "depth", "ink", "sets"),
    "worksheets": (),
    "calibration": ("flip", "offset"),
    "guide": ("size", "sides", "offset", "thickness", "ink", "sets", "reprint", "format", "parts"),
}
_IMAGES_CHANGED_BY = ("ink", "sets", "reprint", "format")


def described_parts(job: Job) -> tuple[str, ...]:
    """The parts that the guide is about. Asked for alone, it is about the usual kit."""
    return tuple(part for part in job.parts if part != "guide") or USUAL_PARTS[1:]


def file_name(job: Job, part: str, role: str = "") -> str:
    """A PDF's name, or the folder's for a part that is written as images. A part of several files gives each a role."""
    edition = [_edition(job.spec.file.stem)] if job.spec.file else []
    if job.as_images(part):
        changes = ("size", *_IMAGES_CHANGED_BY) if part == "cards" else _IMAGES_CHANGED_BY
        return "-".join(["robin-hound", job.messages.code, part, *edition, *_variants(job, changes)])
    words = ["robin-hound", job.messages.code, job.paper.name.lower(), part, *edition]
    return "-".join([*words, *_variants(job, _CHANGED_BY[part]), *filter(None, [role])]) + ".pdf"


def file_title(messages: Messages, part: str, role: str = "") -> str:
    return messages.text(f"feeding.file.{role}" if role else f"part.{part}")


def _edition(stem: str) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", stem).lower())
    return "-".join(words)[:_LONGEST_EDITION].rstrip("-") or "edition"


def _variants(job: Job, changes: tuple[str, ...]) -> list[str]:
    usual, thickness = Options(), job.finished_card_thickness
    sides = job.sides != usual.sides and job.sides
    words = {
        "size": job.card_size != usual.card_size and job.card_size,
        "demo": job.card_size == "demo" and job.card_size,
        "sides": sides,
        "flip": job.sides in TWO_SIDED and sides,
        "offset": any(job.offset) and "x{:+g}-y{:+g}".format(*job.offset),
        "depth": thickness != USUAL_THICKNESS and f"{thickness:g}mm",
        "thickness": thickness != replace(job, card_thickness=None).finished_card_thickness and f"{thickness:g}mm",
        "ink": job.ink != usual.ink and job.ink,
        "sets": job.sets > 1 and f"{job.sets}sets",
        "reprint": bool(job.reprint) and "reprint",
        "format": job.format != usual.format and job.format,
        "parts": described_parts(job) != USUAL_PARTS[1:] and "-".join(["for", *described_parts(job)]),
    }
    return [word for change in changes if (word := words[change])]
