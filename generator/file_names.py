"""Names of the files we write. Each option that changes a file's content adds to its name."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..templates.wording.letters import letters_of
from .job import Job
from .layout.text import unsettable
from .options import ALL_PARTS, PARTS, TWO_SIDED, USUAL_PARTS, USUAL_THICKNESS, Options

_MOST_LETTERS, _MOST_BYTES = 32, 60
_CHANGED_BY = {
    "cards": ("size", "sides", "offset", "ink", "sets", "reprint"),
    "board": ("demo", "ink", "sets", "reprint"),
    "rules": ("large", "ink"),
    "box": ("size", "depth", "ink", "sets"),
    "quick": ("ink", "sets"),
    "table-help": ("ink",),
    "home": ("ink",),
    "worksheets": (),
    "week": (),
    "calibration": ("flip", "offset"),
    "drawing-sheet": ("ink",),
    "blank-cards": ("size", "sides", "offset", "ink", "sets"),
    "guide": ("size", "sides", "offset", "thickness", "ink", "sets", "reprint", "format", "parts"),
}
_IMAGES_CHANGED_BY = ("ink", "sets", "reprint", "format")


def described_parts(job: Job) -> tuple[str, ...]:
    """The parts that the guide is about. Asked for alone, it is about the usual kit."""
    return tuple(part for part in job.parts if part != "guide") or USUAL_PARTS[1:]


def file_name(job: Job, part: str, role: str = "") -> str:
    """A PDF's name, or the folder's for a part that is written as images. A part of several files gives each a role."""
    edition = [_edition_of(job.spec.file)] if job.spec.file else []
    if job.as_images(part):
        changes = ("size", *_IMAGES_CHANGED_BY) if part == "cards" else _IMAGES_CHANGED_BY
        return "-".join(["robin-hound", job.messages.code, part, *edition, *_variants(job, changes)])
    words = ["robin-hound", job.messages.code, job.paper.name.lower(), part, *edition]
    return "-".join([*words, *_variants(job, _CHANGED_BY[part]), *filter(None, [role])]) + ".pdf"


def overview_name(job: Job, name: str) -> str:
    words = ["robin-hound", job.messages.code, job.paper.name.lower(), "overview", name, *_variants(job, ("ink",))]
    return "-".join(words) + ".pdf"


def edition_name(name: str) -> str:
    """Short, and in letters that the guide can print. Where that loses some, a code keeps it apart from others."""
    letters = letters_of(unicodedata.normalize("NFC", name).lower())
    whole = _hyphenated(letters)
    kept = _hyphenated(" " if any(unsettable(letter, "en")) else letter for letter in letters)
    kept = kept[:_MOST_LETTERS].encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")
    return kept if kept == whole and kept else f"{kept or 'edition'}-{_code(name)}"


def _hyphenated(letters: Iterable[str]) -> str:
    """A letter keeps its marks, which in Hindi and Thai are its vowels."""
    return "-".join("".join(letter if re.match(r"\w", letter) else " " for letter in letters).split())


def _edition_of(spec: Path) -> str:
    """`Class 2a.toml` gives way to a `class-2a.toml` beside it."""
    name = edition_name(spec.stem)
    namesakes = (other for other in spec.parent.glob("*.toml") if edition_name(other.stem) == name)
    return f"{name}-{_code(spec.name)}" if name != spec.stem and len(list(namesakes)) > 1 else name


def _code(name: str) -> str:
    return hashlib.sha256(unicodedata.normalize("NFC", name).encode(errors="backslashreplace")).hexdigest()[:6]


def _variants(job: Job, changes: tuple[str, ...]) -> list[str]:
    usual, thickness = Options(), job.finished_card_thickness
    sides = job.sides != usual.sides and job.sides
    parts = (ALL_PARTS,) if job.parts == PARTS else described_parts(job)
    words = {
        "size": job.card_size != usual.card_size and job.card_size,
        "large": job.card_size == "large" and job.card_size,
        "demo": job.is_demo and job.card_size,
        "sides": sides,
        "flip": job.sides in TWO_SIDED and sides,
        "offset": any(job.offset) and "x{:+g}-y{:+g}".format(*job.offset),
        "depth": thickness != USUAL_THICKNESS and f"{thickness:g}mm",
        "thickness": thickness != replace(job, card_thickness=None).finished_card_thickness and f"{thickness:g}mm",
        "ink": job.ink != usual.ink and job.ink,
        "sets": job.sets > 1 and f"{job.sets}sets",
        "reprint": bool(job.reprint) and "reprint",
        "format": job.format != usual.format and job.format,
        "parts": described_parts(job) != USUAL_PARTS[1:] and "-".join(["for", *parts]),
    }
    return [word for change in changes if (word := words[change])]
