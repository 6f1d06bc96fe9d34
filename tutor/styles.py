"""The tutor's style sheets, on top of those of every page."""

from pathlib import Path

from ..pages.assets import style_sheet

STATIC = Path(__file__).with_name("static")
_OF_A_TABLE = ("table", "seats", "names")
_OF_THE_APP = ("talk", "sign-in", "map", "play", "review", "languages")


def table_styles() -> str:
    return style_sheet("stage", "type") + style_sheet(*_OF_A_TABLE, folder=STATIC)


def app_styles(*more: str) -> str:
    return table_styles() + style_sheet(*_OF_THE_APP, *more, folder=STATIC)
