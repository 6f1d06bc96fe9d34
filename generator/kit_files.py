"""A finished kit, before and after it is written."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..templates.wording.messages import Messages, Notice


@dataclass(frozen=True)
class KitFile:
    part: str
    path: Path
    data: bytes
    pages: int
    pieces: list[dict[str, Any]]
    sheets: int = 0
    role: str = ""
    title: str = ""  # in place of the part's name
    game: int = 0  # counted from 1 among those of a class

    def as_json(self) -> dict[str, Any]:
        extras = {key: value for key, value in {"role": self.role, "game": self.game}.items() if value}
        return {"part": self.part, "path": str(self.path), "pages": self.pages, "pieces": self.pieces, **extras}

    def name(self, messages: Messages) -> str:
        return self.title or messages.text(f"part.{self.part}")

    def described(self, messages: Messages) -> str:
        title = self.name(messages)
        return f"{title} · {messages.text('count.sheets', count=self.sheets)}" if self.sheets else title


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    notices: list[Notice]
    replaced: int = 0  # files that were there already, with other content

    def as_json(self) -> dict[str, Any]:
        return {"files": [file.as_json() for file in self.files]}
