"""One file with the licence of everything in the folder."""

from pathlib import Path
from typing import NamedTuple

from .tools import BuildError

_PUBLIC_DOMAIN = ("blessing",)  # SQLite's, which comes with no text
# pillow-heif's wheel only links to these for its DLLs. Debian and Ubuntu keep the texts here.
GNU_TEXTS = [Path("/usr/share/common-licenses", name) for name in ("GPL-2", "GPL-3", "LGPL-3")]
_HEADING = """\
Robin Hound is made of the parts listed here. Their licences follow the list.

The libraries that read HEIC photos are under the GNU GPL and LGPL. The entry for pillow_heif says where their source
code is, and the texts of those licences end this file. The source code of each Python library is published under its
name and version in the Python Package Index."""


class Part(NamedTuple):
    name: str
    version: str
    licence: str  # its short name, where the package gives one
    texts: dict[str, bytes]


def write(parts: list[Part], file: Path) -> None:
    parts = sorted(parts, key=lambda part: part.name.lower())
    if bare := [part.name for part in parts if not any(part.texts.values()) and part.licence not in _PUBLIC_DOMAIN]:
        raise BuildError(f"No licence text comes with {', '.join(bare)}. Pin a version that has one, or leave it out.")
    if missing := [text for text in GNU_TEXTS if not text.is_file()]:
        raise BuildError(f"{missing[0]} is missing. Build on Debian or Ubuntu, or put that licence's text there.")
    titled = [(f"{part.name} {part.version}: {name}", text) for part in parts for name, text in part.texts.items()]
    titled += [(text.name, text.read_bytes()) for text in GNU_TEXTS]
    sections = [_HEADING, "\n".join(f"{part.name} {part.version}  {part.licence}".rstrip() for part in parts)]
    sections += [f"{'=' * 100}\n{title}\n\n{_decoded(text)}" for title, text in titled]
    file.write_text("\n\n".join(sections) + "\n", encoding="utf-8-sig", newline="\r\n")


def _decoded(text: bytes) -> str:
    try:
        return "\n".join(text.decode("utf-8-sig").splitlines())
    except UnicodeDecodeError:
        return "\n".join(text.decode("cp1252", "replace").splitlines())
