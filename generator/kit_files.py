"""A finished kit, before and after it is written."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..templates.wording.messages import Notice


@dataclass(frozen=True)
class KitFile:
    part: str
    path: Path
    data: bytes
    pages: int
    pieces: list[dict[str, Any]]
    sheets: int = 0


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    notices: list[Notice]

    def as_json(self) -> dict[str, Any]:
        return {
            "files": [
                {"part": file.part, "path": str(file.path), "pages": file.pages, "pieces": file.pieces}
                for file in self.files
            ]
        }
