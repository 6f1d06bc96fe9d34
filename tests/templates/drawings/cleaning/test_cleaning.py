"""Made-up photos of one known figure, judged by the pixels that go on the card."""

import io
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from robin_hound.templates import FileError
from robin_hound.templates.drawings.reader import read_drawing
from robin_hound.templates.drawings.treatment import Treatment
from support.photographed import (
    EXTRAS,
    LIGHTS,
    PAPERS,
    PENS,
    TABLES,
    Scene,
    flaws,
    photograph,
)
from support.strictness import WARNINGS_FAIL

pytestmark = WARNINGS_FAIL
# Five scenes for each thing that may be in the way. The grass has a test of its own, since it changes the figure.
SCENES = [Scene.random(seed, extra=EXTRAS[seed % 4]) for seed in range(20)]


@pytest.fixture
def read(tmp_path):
    def read(photo, **treatment):
        photo.save(path := tmp_path / "photo.jpg", quality=88)
        drawing = read_drawing(path, notices := [], Treatment(**treatment))
        return Image.open(io.BytesIO(drawing.data)), [notice.message for notice in notices]

    return read


def test_the_scenes_have_every_paper_pen_table_and_light():
    for kind, choices in {"paper": PAPERS, "pen": PENS, "table": TABLES, "light": LIGHTS}.items():
        assert {getattr(scene, kind) for scene in SCENES} == set(choices)


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: f"{scene.table}, {scene.light}, {scene.extra}")
def test_the_figure_comes_out_whole_straight_and_alone_on_white(read, scene):
    image, notices = read(photograph(scene))
    assert flaws(image, scene) == []
    cautions = {"picture.small_figure", "picture.shadow" if "shadow" in scene.light else ""}
    if "shadow" in scene.light and scene.table == "none":
        cautions.add("picture.grey")  # only a table tells a shadow from grey paint
    assert set(notices) - cautions == ({"picture.ruled"} if scene.extra == "ruled" else set())


def test_without_cleaning_the_photo_stays_and_fails_those_checks(read):
    image, notices = read(photo := photograph(Scene()), clean=False)
    assert np.abs(np.asarray(image, int) - np.asarray(photo.resize(image.size))).mean() < 3
    assert not notices and len(flaws(image, Scene())) >= 4


def test_grass_that_runs_to_the_edge_is_no_table(read):
    image, _ = read(photograph(Scene(extra="grass", table="light wood")))
    red, green, blue = image.getpixel((image.width // 10, image.height * 9 // 10))
    assert (
        green > 140 and max(red, blue) < 120 and image.getpixel((image.width // 20, image.height // 20)) == (255,) * 3
    )


def scribble(sheet, box, color):
    for top in range(box[1], box[3], 9):
        ImageDraw.Draw(sheet).line((box[0], top, box[2], top + 4), color, 6)


def scan(ground="white"):
    """A figure in pale crayon, on a sheet that fills the picture."""
    scribble(sheet := Image.new("RGB", (700, 990), ground), (250, 350, 450, 650), (240, 150, 150))
    return sheet


def on_a_table(sheet):
    (photo := Image.new("RGB", (900, 1200), (120, 80, 50))).paste(sheet, (100, 100))
    return photo.point(lambda level: level * 3 // 4)


def test_a_scan_is_cropped_to_its_figure_but_keeps_a_sky_along_its_edge(read):
    image, notices = read(sheet := scan())
    assert image.height < 350 and not notices
    scribble(sheet, (0, 0, 700, 130), (120, 170, 240))
    red, _, blue = np.asarray(read(sheet)[0])[20:80].mean((0, 1))
    assert blue > red + 40


def test_coloured_paper_keeps_its_colour_and_what_was_drawn_on_it_in_white(read):
    image, _ = read(on_a_table(sheet := scan((240, 200, 60))))
    assert image.height < 350 and image.getpixel((1, 1)) == pytest.approx((240, 200, 60), abs=12)
    ImageDraw.Draw(sheet := scan((90, 140, 210))).ellipse((480, 700, 640, 860), "white")
    image, _ = read(on_a_table(sheet))
    assert min(image.getpixel((560, 780))) > 245 and image.getpixel((100, 100)) == pytest.approx((90, 140, 210), abs=12)


def test_an_evenly_grey_figure_is_neither_paper_nor_shadow(read):
    ImageDraw.Draw(sheet := Image.new("RGB", (700, 990), "white")).ellipse((100, 150, 600, 850), (195, 195, 195))
    image, _ = read(on_a_table(sheet))
    assert image.height > 690 and image.getpixel((260, 360)) == pytest.approx((195,) * 3, abs=8)


def test_a_shadows_edge_does_not_turn_the_figure(read):
    scene = Scene("cream", "pencil", "checked", "hard shadow", is_coloured=False, seed=2)
    image, _ = read(photograph(scene, (1500, 2000)))
    assert image.width / image.height == pytest.approx(0.8, abs=0.1)


def test_a_small_figure_in_a_large_photo_keeps_its_pixels(read):
    image, notices = read(photograph(Scene(figure=0.35), (600, 800)).resize((2400, 3200), Image.Resampling.BICUBIC))
    assert image.height > 550 and "picture.small_figure" not in notices


def clouds(size, cells, seed, depth):
    noise = np.random.default_rng(seed).normal(0, depth, (cells, cells)).astype(np.float32)
    return np.asarray(Image.fromarray(noise).resize(size, Image.Resampling.BICUBIC))[..., None]


def animal(ground, box, color=(120, 95, 75), shading=0.2):
    """A shaded, furry body with a head."""
    size = ground.shape[1::-1]
    shape = Image.new("L", size)
    ImageDraw.Draw(shape).ellipse(box, 255)
    ImageDraw.Draw(shape).ellipse((box[0] + 40, box[1] - 130, box[0] + 240, box[1] + 70), 255)
    cover = np.asarray(shape.filter(ImageFilter.GaussianBlur(3)))[..., None] / 255
    fur = np.array(color) * (1 + clouds(size, 9, 1, shading) + clouds(size, 200, 2, shading * 0.6))
    return Image.fromarray((ground * (1 - cover) + fur * cover).clip(0, 255).astype(np.uint8))


def birds(depth, cells):
    """Three thin strokes on mottled paper."""
    ground = (200, 208, 220) * (1 + clouds((800, 600), cells, 4, depth))
    photo = Image.fromarray(ground.clip(0, 255).astype(np.uint8))
    for x, y in ((250, 250), (420, 330), (520, 220)):
        ImageDraw.Draw(photo).line((x, y, x + 30, y + 18, x + 60, y), (30, 30, 35), 5)
    return photo


PLAIN = np.ones((600, 800, 3))
NO_DRAWINGS = {
    "a pet on a pale floor": lambda: animal(PLAIN * (215, 210, 200), (200, 230, 620, 520)),
    "a white cat on a grey floor": lambda: animal(PLAIN * 140, (250, 280, 560, 480), (235, 232, 225), 0.06),
    "a pet on a lawn": lambda: animal((90, 140, 60) * (1 + clouds((800, 600), 150, 3, 0.2)), (200, 230, 620, 520)),
    "someone before a wall": lambda: animal(PLAIN * (225, 222, 215), (100, 300, 700, 900)),
    "a bird in the clouds": lambda: animal(
        (185, 195, 210) * (1 + clouds((800, 600), 14, 4, 0.07)), (400, 300, 402, 302)
    ),
}


@pytest.mark.parametrize("kind", NO_DRAWINGS)
def test_a_photo_that_is_no_drawing_is_left_as_it_is(read, kind):
    image, _ = read(photo := NO_DRAWINGS[kind]())
    assert image.size == photo.size and np.abs(np.asarray(image, int) - np.asarray(photo)).mean() < 3


@pytest.mark.parametrize(("depth", "cells"), [(0.03, 14), (0.07, 30)])
def test_mottled_paper_turns_white(read, depth, cells):
    image, _ = read(birds(depth, cells))
    assert image.width < 500 and image.getpixel((3, image.height - 3)) == (255,) * 3


def test_the_spec_overrules_the_guess(read):
    image, notices = read(photo := NO_DRAWINGS["a pet on a pale floor"](), clean=True)
    assert image.getpixel((image.width - 3, 3)) == (255,) * 3 and image.width < 500
    assert "picture.left" not in notices and read(photo)[1] == ["picture.left"] and read(photo, clean=False)[1] == []


@pytest.mark.parametrize(
    ("spoil", "notice"),
    [
        (lambda photo: photo.point(lambda level: level // 5), "picture.dark"),
        (lambda photo: photo.filter(ImageFilter.GaussianBlur(4)), "picture.blurred"),
        (lambda photo: photo.reduce(3), "picture.small_figure"),
        (lambda _: photograph(Scene(figure=0)), "picture.no_figure"),
        (lambda photo: Image.new("RGB", photo.size, "#eee"), "picture.no_figure"),
    ],
)
def test_a_photo_that_cannot_be_made_good_is_told_of(read, spoil, notice):
    assert read(spoil(photograph(Scene(figure=0.8))))[1] == [notice]


COLOR = st.tuples(*[st.sampled_from([0, 60, 130, 200, 255])] * 3)
PATCH = st.tuples(st.lists(st.tuples(*[st.floats(-0.2, 1.2)] * 2), min_size=2, max_size=5), COLOR)


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(st.tuples(*[st.sampled_from([1, 9, 30, 120, 500])] * 2), COLOR, st.lists(PATCH, max_size=4), st.booleans())
def test_any_picture_can_be_told_to_be_cleaned(read, size, ground, patches, is_told):
    photo = Image.new("RGB", size, ground)
    for corners, color in patches:
        ImageDraw.Draw(photo).polygon([(x * size[0], y * size[1]) for x, y in corners], color)
    with suppress(FileError):
        image, _ = read(photo, clean=is_told or None)
        assert max(image.size) <= 1243
