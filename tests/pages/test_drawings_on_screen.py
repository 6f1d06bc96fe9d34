"""A drawing on a small card: its lines stay in sight, and its areas stay as pale as they are."""

import io
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from robin_hound.engine import Card
from robin_hound.pages.gallery import Gallery
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.faces.pieces import Faces
from support.drawn import as_drawing, edition_of
from support.tutor_browser import new_page

PENCIL, SKY = (90, 90, 90), (205, 225, 250)
SIDE = 1200


def sheet():
    return Image.new("RGB", (SIDE, SIDE), "white")


def on_a_card(browser, image, width):
    """The lightness of the card's pixels in Chromium."""
    gallery = Gallery()
    card = gallery.filled(gallery.show(Faces(edition_of(image), load_messages("en")).robber(Card("owl"))))
    page = new_page(browser, {"width": width, "height": width * 88 // 63})
    page.set_content(f"<body style='margin:0'>{card}")
    shot = page.screenshot()
    page.context.close()
    return np.asarray(Image.open(io.BytesIO(shot)).convert("L"), int)


@pytest.mark.browser
@pytest.mark.parametrize("width", [60, 90, 120])
def test_a_pencil_line_stays_in_sight(browser, width):
    """It is 0.13 mm wide on paper, and so an eighth of a pixel on the smallest card."""
    image = sheet()
    ImageDraw.Draw(image).rectangle((0, 0, SIDE - 1, SIDE - 1), outline=SKY, width=20)
    ImageDraw.Draw(image).line((500, 0, 700, SIDE), PENCIL, 3)
    pixels = on_a_card(browser, image, width)
    rows = pixels[width * 30 // 63 : width * 60 // 63, width * 20 // 63 : width * 43 // 63]
    darkest = rows.min(axis=1)
    assert darkest.max() < 215 and darkest.mean() < 190
    assert np.median(rows) > 250


def flat(pen, chance):
    pen.rectangle((200, 200, 1000, 1000), SKY)


def hatched(pen, chance):
    for x in range(200, 1000, 12):
        pen.line((x + chance.uniform(-2, 2), 200, x + chance.uniform(-2, 2), 1000), (150, 180, 230), 3)


def grainy(pen, chance):
    for _ in range(30_000):
        x, y = chance.uniform(200, 1000), chance.uniform(200, 1000)
        pen.ellipse((x, y, x + 2, y + 2), (150, 180, 230))


@pytest.mark.parametrize("paint", [flat, hatched, grainy])
def test_a_pale_area_stays_pale(paint):
    image = sheet()
    paint(ImageDraw.Draw(image), random.Random(1))
    copy = Image.open(io.BytesIO(as_drawing(image).small_copy))
    before, after = (np.asarray(each.resize((12, 12), Image.Resampling.BOX), int)[3:9, 3:9] for each in (image, copy))
    assert before.min() < 240
    assert np.abs(after - before).max() <= 4


@pytest.mark.parametrize("size", [(1, 1), (1, 20), (1200, 60)])
@pytest.mark.parametrize("color", [(0, 0, 0, 0), (0, 0, 0, 255)])
def test_any_picture_has_a_copy_and_a_place(size, color):
    drawing = as_drawing(Image.new("RGBA", size, color))
    assert Image.open(io.BytesIO(drawing.small_copy)).getpixel((0, 0)) == (255 - color[3],) * 3
    assert sum(mark.width * mark.height for mark in drawing.marks) == pytest.approx(1)
