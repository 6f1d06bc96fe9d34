"""The page's script and style sheets."""

from pathlib import Path

STATIC = Path(__file__).parent.with_name("static")


def style_sheet(*parts: str) -> str:
    return "".join((STATIC / f"{part}.css").read_text(encoding="utf-8") for part in parts)
