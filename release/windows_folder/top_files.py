"""What a user sees on opening the folder: the launcher and the read-mes."""

from pathlib import Path

from .tools import HERE


def write(folder: Path) -> None:
    for file in (HERE / "top").iterdir():
        # An older Notepad needs the byte-order mark, and cmd.exe would take it for a command.
        encoding = "utf-8-sig" if file.suffix == ".txt" else "utf-8"
        (folder / file.name).write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
