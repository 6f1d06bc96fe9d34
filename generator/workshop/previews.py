"""Small pictures for the page, as data URIs."""

import io
from functools import lru_cache

from PIL import Image

from ...pages.gallery import as_data_uri
from ...templates.drawings.pixels import JPEG_TYPE, on_white
from ...templates.graphics.layers import Face, Inset
from ...templates.graphics.pictures import Drawing
from ..class_games.listing import MOST_DRAWINGS
from ..layout.page import Page
from ..render.pdf import pdf_bytes
from ..render.raster import rasterised

_LONG_SIDE = 528  # pixels
_THUMBNAIL = (320, 320)


@lru_cache(maxsize=MOST_DRAWINGS + 50)
def card_preview(card: Face, lang: str, ink: str) -> str:
    """From a PDF, so that it shows what will print."""
    pdf = pdf_bytes([Page(card.width, card.height, (Inset(card, card.box),))], "", lang, ink)
    scale = _LONG_SIDE / max(card.width, card.height)
    return _as_jpeg(rasterised(pdf, (round(card.width * scale), round(card.height * scale))))


def thumbnail(drawing: Drawing) -> str:
    """Without PDFium, which a phone's thread must not enter beside the workshop's."""
    image = on_white(Image.open(io.BytesIO(drawing.data)))
    image.thumbnail(_THUMBNAIL)
    return _as_jpeg(image)


def _as_jpeg(image: Image.Image) -> str:
    image.save(file := io.BytesIO(), "JPEG", quality=90, subsampling=0)
    return as_data_uri(file.getvalue(), JPEG_TYPE)
