"""Users' drawings by the pixels that they print. The expected colours are what the SVG standard prescribes."""

import io
import logging

import pikepdf
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from robin_hound.generator.layout.page import Page
from robin_hound.generator.render.pdf import pdf_bytes
from robin_hound.generator.render.raster import rasterised
from robin_hound.templates import FileError
from robin_hound.templates.drawings.reader import read_drawing
from robin_hound.templates.graphics.geometry import Box
from robin_hound.templates.graphics.layers import Placed

WHITE, BLACK, RED, BLUE, PURPLE = (255, 255, 255), (0, 0, 0), (255, 0, 0), (0, 0, 255), (128, 0, 128)
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
RING = "M0 0H100V100H0Z M30 30H70V70H30Z"


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'.encode()


def pixels(pdf, side=100):
    return rasterised(pdf, (side, side))


@pytest.fixture(scope="module")
def pdf_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("drawing") / "picture"

    def pdf_of(data, ink="color"):
        path.write_bytes(data)
        return pdf_bytes([Page(50, 50, (Placed(read_drawing(path, []), Box(0, 0, 50, 50)),))], "", "en", ink)

    return pdf_of


INKSCAPE = """
<defs><linearGradient id="a"><stop style="stop-color:#ff0000;stop-opacity:1" offset="0"/>
  <stop style="stop-color:#ff0000;stop-opacity:0" offset="1"/></linearGradient>
  <linearGradient xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="#a" id="b" x1="0" x2="50"
    gradientUnits="userSpaceOnUse" gradientTransform="translate(10)"/></defs>
<rect width="100" height="50" style="fill:#0000ff"/>
<g transform="translate(-20,0)"><rect transform="scale(2)" x="10" width="50" height="40"
  style="fill:url(#b);fill-opacity:1;stroke:none;-inkscape-stroke:none"/></g>
<rect y="90" width="100" height="10" style="fill:#000000"/>"""
ILLUSTRATOR = """
<style type="text/css">.st0{clip-path:url(#SVGID_2_);fill:#FF0000;}.st1{opacity:0.5;fill:#0000FF;}</style>
<defs><rect id="SVGID_1_" width="50" height="100"/></defs>
<clipPath id="SVGID_2_"><use href="#SVGID_1_" style="overflow:visible;"/></clipPath>
<circle class="st0" cx="50" cy="50" r="50"/><rect class="st1" y="60" width="100" height="10"/>"""
DRAWINGS = {
    "inkscape": (
        INKSCAPE,
        {(0, 20): RED, (50, 20): PURPLE, (99, 20): BLUE, (50, 70): (255, 128, 128), (99, 95): BLACK},
    ),
    "illustrator": (ILLUSTRATOR, {(30, 30): RED, (70, 30): WHITE, (30, 65): PURPLE, (70, 65): (128, 128, 255)}),
    "round gradient on an oval": (
        f'<radialGradient id="g">{STOPS}</radialGradient><ellipse cx="50" cy="50" rx="50" ry="30" fill="url(#g)"/>',
        {(75, 50): PURPLE, (50, 65): PURPLE, (50, 90): WHITE},
    ),
    "see-through gradient": (
        f'<linearGradient id="g">{STOPS}</linearGradient><path d="{RING}" fill="url(#g)" opacity=".5"/>',
        {(0, 50): (255, 128, 128), (50, 50): (191, 128, 191)},
    ),
    "gradient with a hole": (
        f'<linearGradient id="g">{STOPS}</linearGradient><path d="{RING}" fill="url(#g)" fill-rule="evenodd"/>',
        {(50, 10): PURPLE, (50, 50): WHITE},
    ),
    "clip with a hole": (
        f'<clipPath id="c"><path d="{RING}" clip-rule="evenodd"/></clipPath><circle r="200" clip-path="url(#c)"/>',
        {(10, 10): BLACK, (50, 50): WHITE},
    ),
    "arcs": (
        '<path d="M10 30a20 20 0 0140 0z"/><path d="M70 50a20 20 0 1 0 20 20h-20z"/>',
        {(30, 15): BLACK, (30, 40): WHITE, (60, 80): BLACK, (80, 60): WHITE},
    ),
    "smooth curves": (
        '<path d="M0 25Q25-15 50 25t50 0M0 75c0-30 50-30 50 0s50 30 50 0"/>',
        {(25, 10): BLACK, (75, 40): BLACK, (75, 15): WHITE, (25, 60): BLACK, (60, 88): BLACK},
    ),
    "stretched pen": (
        '<rect transform="scale(4 1)" x="5" y="20" width="15" height="60" fill="red" stroke="blue" stroke-width="4"/>',
        {(14, 50): BLUE, (50, 20): BLUE, (50, 14): WHITE, (50, 50): RED},
    ),
    "dashes": (
        '<line y1="50" x2="100" y2="50" stroke="red" stroke-width="10" stroke-dasharray="20,10"/>',
        {(10, 50): RED, (25, 50): WHITE, (40, 50): RED},
    ),
    "symbol": (
        '<symbol id="s" viewBox="-1 -1 2 2"><circle r="5"/></symbol><use href="#s" x="50" width="50" height="50"/>',
        {(75, 25): BLACK, (25, 25): WHITE, (75, 75): WHITE},
    ),
}


@pytest.mark.parametrize(("body", "expected"), DRAWINGS.values(), ids=DRAWINGS)
def test_an_svg_prints_as_vectors_in_the_right_colours(pdf_of, caplog, body, expected):
    data = pdf_of(svg(body))
    image = pixels(data)
    for point, color in expected.items():
        assert image.getpixel(point) == pytest.approx(color, abs=10), point
    assert not caplog.records
    assert b"/Subtype /Image" not in data
    assert pdf_of(svg(body)) == data
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert pdf.check_pdf_syntax() == []


def sketch(kind, mode, paper, pen="black"):
    """A red square in the top left quarter, and a pen stroke across the lower half."""
    image = Image.new(mode, (400, 400), paper)
    ImageDraw.Draw(image).rectangle((40, 40, 199, 199), fill="red")
    ImageDraw.Draw(image).rectangle((0, 298, 400, 305), fill=pen)
    file = io.BytesIO()
    image.save(file, kind)
    return file.getvalue()


SKETCHES = {
    "jpeg": sketch("JPEG", "RGB", "white"),
    "transparent png": sketch("PNG", "RGBA", (0, 0, 0, 0)),
    "svg": svg('<rect x="10" y="10" width="40" height="40" fill="red"/><rect y="74.5" width="100" height="2"/>'),
}


@pytest.mark.parametrize("data", SKETCHES.values(), ids=SKETCHES)
@pytest.mark.parametrize(
    ("ink", "inside", "rim", "stroke"),
    [
        ("color", RED, RED, BLACK),
        ("saver", (255, 102, 102), (255, 102, 102), (102,) * 3),
        ("outline", WHITE, BLACK, BLACK),
    ],
)
def test_a_drawing_follows_the_ink_mode(pdf_of, data, ink, inside, rim, stroke):
    image = pixels(pdf_of(data, ink), 400)
    for point, color in {(120, 120): inside, (42, 120): rim, (200, 302): stroke, (300, 120): WHITE}.items():
        assert image.getpixel(point) == pytest.approx(color, abs=20), point


def test_the_outline_drops_grey_paper_and_keeps_a_yellow_pen(pdf_of):
    image = pixels(pdf_of(sketch("JPEG", "RGB", "#bbb", "#cc0"), "outline"), 400)
    assert [image.getpixel(point) for point in ((300, 120), (398, 120), (200, 302))] == [WHITE, WHITE, BLACK]


NUMBER = st.sampled_from(["0", "1", "-1", ".5", "7", "40", "100", "-30", "1e-7", "1e-300", "1e5", "9e8"])


def filled(*patterns):
    numbers = st.lists(NUMBER, min_size=12, max_size=12)
    return st.builds(lambda pattern, values: pattern.format(*values), st.sampled_from(patterns), numbers)


ATTRIBUTE = filled(
    *('transform="matrix({} {} {} {} {} {})"', 'transform="scale({} {})rotate({})"', 'opacity="{}"'),
    *('stroke="red" stroke-width="{}"', 'stroke="url(#g)" stroke-dasharray="{} {}" stroke-dashoffset="{}"'),
    *('stroke="red" stroke-miterlimit="{}" vector-effect="non-scaling-stroke"', 'clip-path="url(#c)"'),
    *('fill="url(#g)"', 'fill="rgba({},{},{},{})"', 'fill="hsl({} {}% {}%)"'),
)
SHAPE = filled(
    *('path d="M{} {}a{} {} {} 1 0 {} {}z"', 'path d="M{} {}zs{} {} {} {}t{} {}M1 1"', 'polygon points="{} {}"'),
    *('rect width="{}" height="{}" rx="{}"', 'circle r="{}"', 'line x2="{}"', 'use href="#s" width="{}" x="{}"'),
)
FADE = '<stop offset="{}" stop-color="red"/><stop offset="{}" stop-opacity="{}"/><stop offset="{}"/>'
GRADIENT = filled(
    f'<linearGradient id="g" x2="{{}}" y1="{{}}" spreadMethod="repeat">{FADE}</linearGradient>',
    f'<radialGradient id="g" r="{{}}" gradientTransform="scale({{}} {{}})">{FADE}</radialGradient>',
    f'<radialGradient id="g" r="{{}}" gradientUnits="userSpaceOnUse" spreadMethod="reflect">{FADE}</radialGradient>',
)


@settings(max_examples=120, suppress_health_check=list(HealthCheck))
@given(GRADIENT, SHAPE, ATTRIBUTE, ATTRIBUTE, SHAPE)
def test_whatever_is_accepted_prints_without_a_word_and_spoils_nothing(
    pdf_of, caplog, gradient, clip, outer, own, shape
):
    definitions = f'{gradient}<clipPath id="c"><{clip}/></clipPath><symbol id="s"><circle r="9"/></symbol>'
    drawn = f'<g {outer}><{shape} {own}/><rect width="50" height="50" fill="url(#g)"/></g>'
    try:
        data = pdf_of(svg(f'{definitions}{drawn}<circle cx="50" cy="50" r="20" fill="blue"/>'))
    except FileError:
        return
    assert pixels(data, 20).getpixel((10, 10)) == BLUE
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
