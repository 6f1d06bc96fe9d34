"""Users' drawings by the pixels that they print in each ink."""

import io

import pytest
from PIL import Image, ImageDraw

from robin_hound.generator.layout.page import Page
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.generator.render.raster import rasterised
from robin_hound.templates.drawings.reader import read_drawing
from robin_hound.templates.drawings.treatment import Treatment
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Placed

WHITE, BLACK, RED = (255, 255, 255), (0, 0, 0), (255, 0, 0)


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


def pixels(pdf, side=100):
    return rasterised(pdf, (side, side))


@pytest.fixture(scope="module")
def pdf_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("drawing") / "picture"

    def pdf_of(data, ink, clean=None):
        path.write_bytes(data)
        return pdf_bytes(
            [Page(50, 50, (Placed(read_drawing(path, [], Treatment(clean)), Box(0, 0, 50, 50)),))], "", "en", ink
        )

    return pdf_of


def sketch(kind, mode, paper, pen="black"):
    """A red square in the top left quarter, and a pen stroke from corner to corner."""
    image = Image.new(mode, (400, 400), paper)
    ImageDraw.Draw(image).rectangle((40, 40, 199, 199), fill="red")
    ImageDraw.Draw(image).line([(8, 8), (8, 300), (392, 300), (392, 392)], pen, 4)
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


SKETCHES = {
    "jpeg": sketch("JPEG", "RGB", "#ccc"),
    "transparent png": sketch("PNG", "RGBA", (0, 0, 0, 0)),
    "svg": svg(
        '<rect x="10" y="10" width="40" height="40" fill="red"/><path d="M2 2V75H98V98" fill="none" stroke="#000"/>'
    ),
}


@pytest.mark.parametrize("data", SKETCHES.values(), ids=SKETCHES)
@pytest.mark.parametrize(
    ("ink", "inside", "has_rim"),
    [("color", RED, False), ("saver", (255, 102, 102), False), ("outline", WHITE, True)],
)
def test_areas_follow_the_ink_mode_and_a_fine_stroke_stays_black(pdf_of, data, ink, inside, has_rim):
    image = pixels(pdf_of(data, ink), 400)

    def darkest(x, y):
        return min((image.getpixel((x + step, y + step)) for step in range(-9, 10)), key=sum)

    assert darkest(120, 120) == pytest.approx(inside, abs=30) and darkest(300, 120) == WHITE
    assert (sum(darkest(45, 120)) < 100) == has_rim and darkest(200, 300) == pytest.approx(BLACK, abs=40)


@pytest.mark.parametrize("clean", [True, False])
def test_the_outline_drops_grey_paper_and_keeps_a_yellow_pen(pdf_of, clean):
    image = pixels(pdf_of(sketch("JPEG", "RGB", "#bbb", "#bb0"), "outline", clean), 400)
    assert image.getpixel((300, 120)) == WHITE and min(sum(image.getpixel((200, y))) for y in range(290, 310)) < 100
