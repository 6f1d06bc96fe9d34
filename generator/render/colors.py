"""Colours as PDF operators. A grey is written as one, or printers mix it from all four inks."""

from functools import cache

from ...templates.graphics.pictures import channels


def is_grey(color: str) -> bool:
    return len(set(channels(color))) == 1


@cache
def fill_color(color: str) -> str:
    red, green, blue = (f"{channel / 255:.4g}" for channel in channels(color))
    return f"{red} g" if is_grey(color) else f"{red} {green} {blue} rg"


def stroke_color(color: str) -> str:
    return fill_color(color).upper()
