"""A user's picture into a PDF form: SVG as vectors, a photo as an image."""

import io
from functools import lru_cache
from typing import Any

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing as Vectors
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from ...templates.graphics.pictures import SVG_TYPE, Drawing
from .gradients import mend_gradients


def draw_drawing(canvas: Canvas, drawing: Drawing, image: Drawing, font: str) -> PDFResourceDictionary | None:
    """Draw `image`, the drawing in its ink, into the open form, in the drawing's units with y downwards.

    Returns what the form must refer to.
    """
    if image.media_type != SVG_TYPE:
        canvas.transform(1, 0, 0, -1, 0, drawing.height)
        canvas.drawImage(ImageReader(io.BytesIO(image.data)), 0, 0, drawing.width, drawing.height, mask="auto")
        return None
    vectors: Any = vectors_of(image.data)
    vectors.initialFontName = font  # or ReportLab refers to Times, which it does not embed
    canvas.transform(image.width / vectors.width, 0, 0, -image.height / vectors.height, 0, image.height)
    renderPDF.draw(vectors, canvas, 0, 0)
    return _resources(canvas)


@lru_cache(maxsize=128)
def vectors_of(svg: bytes) -> Vectors:
    # Bytes, never a file name: given a name, svglib would load files beside it.
    vectors = svg2rlg(io.BytesIO(svg))
    if vectors is None or not vectors.width or not vectors.height:
        raise ValueError("svglib found nothing to draw")
    mend_gradients(vectors)
    return vectors


def _resources(canvas: Any) -> PDFResourceDictionary:
    """ReportLab leaves transparency and gradients out of a form's resources, which turns them black."""
    resources: Any = PDFResourceDictionary()
    resources.basicFonts()
    resources.ExtGState = canvas._extgstate.getState() or {}
    resources.setShading(canvas._shadingUsed)
    return resources  # type: ignore[no-any-return]
