"""Our own pictures as PDF operators. That is most of a kit's time, so each is converted once for all files."""

import io
from functools import lru_cache
from typing import Any

from reportlab.graphics import renderPDF
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from ...templates.graphics.pictures import Drawing
from ..layout.letters import PLAIN_FONT
from .fonts import register


@lru_cache(maxsize=512)
def operators_of(image: Drawing) -> str:
    """In the picture's units, with y downwards. Our SVG subset needs no font, image or other resource."""
    vectors: Any = svg2rlg(io.BytesIO(image.data))
    vectors.initialFontName = register(PLAIN_FONT, "")  # or ReportLab names Times in the operators
    scratch = Canvas(io.BytesIO())
    scratch.transform(image.width / vectors.width, 0, 0, -image.height / vectors.height, 0, image.height)
    renderPDF.draw(vectors, scratch, 0, 0)
    return scratch.getCurrentPageContent()
