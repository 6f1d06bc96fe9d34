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
    role: str = ""

    def as_json(self) -> dict[str, Any]:
        role = {"role": self.role} if self.role else {}
        return {"part": self.part, "path": str(self.path), "pages": self.pages, "pieces": self.pieces, **role}


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    notices: list[Notice]

    def as_json(self) -> dict[str, Any]:
        return {"files": [file.as_json() for file in self.files]}
