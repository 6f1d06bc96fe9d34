"""An edition in which every thing has a picture, each of one colour that our art does not have."""

import io

import numpy as np
from PIL import Image

from robin_hound.templates import load_spec
from robin_hound.templates.edition.own_pictures import things_in

COLORS = {thing: (255, 14 * number, 255) for number, thing in enumerate(things_in(load_spec().rules))}


def plain(color, size=(600, 400)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def whole_edition(folder, size=(600, 400), more=""):
    lines = [more]
    for thing, color in COLORS.items():
        (folder / f"{thing}.png").write_bytes(plain(color, size))
        lines.append(f'[pictures.{thing}]\npicture = "{thing}.png"\nclean = false')
    (folder / "whole.toml").write_text("\n".join(lines), encoding="utf-8")
    return folder / "whole.toml"


def where(image, color):
    return (np.abs(np.asarray(image.convert("RGB"), int) - color) <= 2).all(axis=2)


def things_seen(image):
    """By a patch of their colour, since a single pixel may be a blend of others."""
    seen = set()
    for thing, color in COLORS.items():
        own = where(image, color)
        if (own[:-2, :-2] & own[2:, :-2] & own[:-2, 2:] & own[2:, 2:] & own[1:-1, 1:-1]).any():
            seen.add(thing)
    return seen
