"""Our translation of SVG against svglib's, pixel by pixel."""

import io
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from robin_hound.generator.render.artwork import translated
from robin_hound.templates.graphics.pictures import FOLDER, Artwork, image_of, styled_svg

PAINT = 'fill="#5f9e45" stroke="#33241c" stroke-width="3"'


def pixels(width, height, draw):
    canvas = Canvas(file := io.BytesIO(), (width, height))
    draw(canvas)
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return np.asarray(document[0].render(400 / max(width, height)).to_pil()).astype(int)


def check_alike(svg, operators, width, height):
    def ours(canvas):
        canvas.transform(1, 0, 0, -1, 0, height)
        canvas.addLiteral(operators)

    def svglibs(canvas):
        vectors = svg2rlg(io.BytesIO(svg))
        canvas.scale(width / vectors.width, height / vectors.height)
        renderPDF.draw(vectors, canvas, 0, 0)

    drawn, expected = pixels(width, height, ours), pixels(width, height, svglibs)
    assert not re.search(r"\de", operators)
    assert (expected < 250).any()
    apart = np.abs(drawn - expected).max(axis=2)
    assert apart.max() < 128  # only an edge's smoothing may differ
    assert (apart > 48).sum() < 16


@pytest.mark.parametrize("ink", ["color", "outline"])
def test_every_picture_looks_as_svglib_draws_it(ink):
    for file in sorted(FOLDER.glob("*.svg")):
        artwork = Artwork(file.stem, "#0072b2")
        image = image_of(artwork, ink)
        check_alike(image.data, translated(styled_svg(artwork, ink)), image.width, image.height)


@pytest.mark.parametrize(
    "shape",
    [
        'path d="m10 10 30 5 h20 v30 l-10-.5e1 z m5 50 c5 20 20 20 25 0 s20-20 25 0" stroke-linejoin="round"',
        'path d="M10 50 Q25 10 40 50 T70 50 t20 0 M10,80 C20,60 30,60 40,80 S60,100 70,80"',
        'path d="M30 40 A25 15 30 1 0 60 60 a20 12 -20 0 1 20 -30 A1 1 0 0 0 40 20 A30 20 0 1 1 35 30"',
        'rect x="10" y="20" width="70" height="50" rx="12" transform="rotate(20 50 40)"',
        'rect x="10" y="20" width="40" height="50" transform="skewX(20) scale(1.1, 0.8)"',
        'ellipse cx="40" cy="30" rx="30" ry="15" transform="matrix(1 .2 -.2 1 15 10) skewY(5)"',
        'circle cx="10" cy="50" r="30" transform="translate(40)"',
        'line x1="10" y1="20" x2="80" y2="70" stroke-linecap="square"',
        'polygon points="10,10 90,30 40,80" stroke-linejoin="bevel"',
        'polyline points="10 10 90 30 40 80" stroke-linejoin="round"',
    ],
)
def test_what_an_editor_may_write_is_understood(shape):
    svg = f'<svg viewBox="0 0 100 100" width="100" height="100"><{shape} {PAINT}/></svg>'
    check_alike(svg.encode(), translated(ElementTree.fromstring(svg)), 100, 100)


def test_the_next_run_shows_an_edited_picture_and_nothing_is_stored(tmp_path):
    art, home = shutil.copytree(FOLDER, tmp_path / "art"), tmp_path / "home"
    home.mkdir()
    program = (
        "import pathlib, sys; from robin_hound.templates.graphics import pictures; "
        "pictures.FOLDER = pathlib.Path('art'); from robin_hound.generator.cli import main; "
        "main(['--reprint', 'fox+crest', '--lang', 'en', '--paper', 'a4'])"
    )

    def has_magenta():
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, env={"HOME": str(home)}, check=True)
        with pypdfium2.PdfDocument(next((tmp_path / "output").iterdir()).read_bytes()) as document:
            return (np.asarray(document[0].render(1).to_pil()) == (255, 0, 255)).all(axis=2).any()

    assert not has_magenta()
    (art / "crest.svg").write_text((art / "crest.svg").read_text().replace("#c8202f", "#ff00ff"))
    assert has_magenta()
    assert list(home.iterdir()) == []
