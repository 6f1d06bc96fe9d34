"""A picture as it was cleaned, in a hidden file that the workshop keeps so that a class opens at once.

It lies in the folder of its picture's copy, so whatever deletes that deletes it too.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..drawings.treatment import Treatment
from ..files.reading import read_bytes
from ..graphics.pictures import Drawing
from ..wording.messages import Notice
from .workshop_files import digest_of

_READY = ".ready-"
Cleaned = tuple[Drawing, list[Notice]]


def ready_name(picture: Path, treatment: Treatment) -> str:
    """It goes by the picture's content. Raises `FileError`."""
    from ..drawings.reader import LARGEST_PICTURE  # only a user's picture pays for importing Pillow

    way = f"{_cleaning_code()}{treatment}".encode()
    return _READY + digest_of(read_bytes(picture, LARGEST_PICTURE)) + digest_of(way)


@cache
def _cleaning_code() -> str:
    """What another release has cleaned is cleaned again."""
    files = sorted(Path(__file__).parent.with_name("drawings").rglob("*.py"))
    return digest_of(b"".join(file.read_bytes() for file in files))


def ready_files(holder: Path) -> list[Path]:
    return list(holder.glob(f"{_READY}*"))


def was_made_from(ready: Path, digest: str) -> bool:
    return ready.name.startswith(_READY + digest)


def packed(drawing: Drawing, remarks: list[Notice]) -> bytes:
    notices = [(each.message, each.values, each.key) for each in remarks]
    facts = (drawing.media_type, drawing.width, drawing.height, drawing.is_cleaned, notices, digest_of(drawing.data))
    return json.dumps(facts).encode() + b"\n" + drawing.data


def read_ready(file: Path, picture: Path) -> Cleaned | None:
    """None if it is not there, or is damaged."""
    with suppress(OSError, ValueError, TypeError):
        line, _, data = file.read_bytes().partition(b"\n")
        media_type, width, height, is_cleaned, notices, digest = json.loads(line)
        if digest == digest_of(data):
            remarks = [Notice(message, values, str(picture), key) for message, values, key in notices]
            return Drawing(media_type, data, width, height, is_cleaned), remarks
    return None
