"""How much of its card a drawing gets, and that all of it is seen, as read back from a PDF."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from robin_hound.engine import Card
from robin_hound.generator.layout.page import Page
from robin_hound.generator.parts.worksheets.simple_faces import robber_card
from robin_hound.generator.pieces import pieces
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.generator.render.raster import rasterised
from robin_hound.templates import load_spec
from robin_hound.templates.edition.language_choice import load_messages
from robin_hound.templates.faces.hero import CUT_OUT
from robin_hound.templates.faces.pieces import Faces
from robin_hound.templates.graphics.card_shape import CARD, DRAWING_WINDOW
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Inset, Placed
from robin_hound.templates.graphics.pictures import Drawing, channels
from support.drawn import edition_of, figure

PAINT = (255, 0, 255)  # nothing of ours has it
PER_MM = 10
PLAIN, CRESTED = Card("owl"), Card("owl", crest=True)


def faces_with(image):
    return Faces(edition_of(image), load_messages("en"))


def printed(layers, box=CARD):
    pdf = pdf_bytes([Page(box.width, box.height, tuple(layers))], "", "en", "color")
    return np.asarray(rasterised(pdf, (box.width * PER_MM, box.height * PER_MM)).convert("RGB"), int)


def has(pixels, color):
    return np.abs(pixels - tuple(color)).max(axis=2) < 30


def extent(is_there):
    rows, columns = np.nonzero(is_there)
    return Box.holding(zip(columns / PER_MM, rows / PER_MM, strict=True))


def bare_picture(face):
    """The drawing where the face has it, with nothing cut away and nothing on top."""
    for layer in face.layers:
        if isinstance(layer, Placed) and isinstance(layer.picture, Drawing):
            return layer
        if isinstance(layer, Inset) and layer.face.kind == CUT_OUT:
            picture = layer.face.layers[-1]
            return Placed(picture.picture, picture.box.moved(layer.box.x, layer.box.y))
    raise AssertionError("no drawing")


def scattered(seed):
    """Blots anywhere, up to the very edges of a picture of any shape."""
    chance = random.Random(seed)
    image = Image.new("RGB", (chance.randint(60, 600), chance.randint(60, 600)), "white")
    for _ in range(chance.randint(2, 12)):
        x, y = (chance.choice((0, side, chance.uniform(0, side), side / 2)) for side in image.size)
        radius = chance.uniform(8, 40)
        ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), PAINT)
    return image


SHAPES = ((300, 400), (400, 300), (400, 400), (30, 600), (600, 30))
PICTURES = [
    *(Image.new("RGB", size, PAINT) for size in SHAPES),
    *(figure(*size, PAINT) for size in SHAPES),
    *map(scattered, range(15)),
]


@pytest.mark.parametrize("number", range(len(PICTURES)))
def test_nothing_of_a_drawing_is_covered_or_cut(number):
    faces = faces_with(PICTURES[number])
    cards = faces.robber(PLAIN), faces.robber(CRESTED), faces.small_robber(CRESTED), robber_card(faces, CRESTED)
    numbered = [piece.front for piece in pieces(faces, ["owl", "owl+crest"], set_number=2)]
    for card, shown in (*zip(cards, cards, strict=True), *zip(cards, numbered, strict=False)):
        drawn = has(printed([bare_picture(card)], card.box), PAINT)
        # Less its rim of one pixel, which the two pages may round differently.
        drawn &= np.logical_and.reduce([np.roll(drawn, step, axis) for step in (-1, 1) for axis in (0, 1)])
        assert drawn.any()
        assert has(printed(shown.layers, card.box), PAINT)[drawn].all()


def test_the_palest_mark_is_not_cut_away():
    image = figure(300, 400)
    image.paste((250, 250, 246), (0, 370, 30, 400))
    card = faces_with(image).robber(PLAIN)
    box = bare_picture(card).box
    assert tuple(printed(card.layers)[int((box.bottom - 1) * PER_MM), int((box.x + 1) * PER_MM)]) == (250, 250, 246)


@pytest.mark.parametrize("card", [PLAIN, CRESTED])
def test_a_figure_is_as_large_as_our_robbers(card):
    ours = Faces(load_spec(), load_messages("en"))
    boxes = [extent(printed([Placed(ours.portrait(each), CARD)]).min(axis=2) < 250) for each in ours.spec.rules.cast]
    width, height = np.mean([box[2:] for box in boxes], axis=0)

    def drawn(*size):
        return extent(has(printed(faces_with(figure(*size, PAINT)).robber(card).layers), PAINT))

    assert drawn(300, 450).height > height > 60
    assert min(drawn(400, 400).width, drawn(450, 300).width) > width > 50


def test_a_picture_in_the_shape_of_the_window_fills_it():
    card = faces_with(Image.new("RGB", [round(10 * side) for side in DRAWING_WINDOW[2:]], PAINT)).robber(CRESTED)
    assert extent(has(printed(card.layers), PAINT)) == pytest.approx(DRAWING_WINDOW, abs=0.25)


@pytest.mark.parametrize("image", [figure(300, 400), figure(400, 300), Image.new("RGB", (300, 400), PAINT)])
def test_the_card_shows_as_much_of_its_colour_as_ours_do(image):
    def colored(faces, robber):
        return has(printed(faces.robber(Card(robber)).layers), channels(faces.spec.robbers[robber].color)).mean()

    ours = Faces(load_spec(), load_messages("en"))
    assert colored(faces_with(image), "owl") >= min(colored(ours, each) for each in ours.spec.rules.cast)
