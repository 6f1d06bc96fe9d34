"""What the outline ink keeps of a drawing."""

import io

import numpy as np
from PIL import Image, ImageDraw

from robin_hound.generator.render.drawing_inks import restyled
from robin_hound.templates.drawings.pixels import PNG_TYPE, PRINT_PIXELS, encoded


def traced(picture):
    return np.asarray(Image.open(io.BytesIO(restyled(encoded(picture, PNG_TYPE, is_cleaned=True), "outline").data)))


def test_a_face_stays_clear_on_a_scribble_of_colour():
    draw = ImageDraw.Draw(picture := Image.new("RGB", PRINT_PIXELS, "white"))
    for left in range(200, 900, 14):
        draw.line((left, 200, left + 30, 900), (250, 220, 50), 8)
    draw.line((400, 700, 700, 700), (60, 60, 60), 7)
    lines = traced(picture)
    assert lines[700, 420:680].max() < 50 and (lines[300:600, 330:800] > 200).mean() > 0.99


def test_a_pale_sky_stays_pale_and_whole_beside_dark_strokes():
    draw = ImageDraw.Draw(picture := Image.new("RGB", PRINT_PIXELS, "white"))
    draw.line((100, 100, 1000, 100), (215, 225, 245), 4)
    draw.line((100, 700, 1000, 700), "black", 7)
    lines = traced(picture)
    assert 190 < lines[100, 120:980].min() <= lines[100, 120:980].max() < 235 and lines[700, 120:980].max() < 50
