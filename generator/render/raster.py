"""A PDF as pixels."""

import io
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def rasterised(pdf: bytes, pixels: tuple[int, int]) -> "Image":
    """A PDF's first page at exactly this size."""
    import pypdfium2  # the usual kit is all vectors and should not wait for this

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        # Pdfium rounds up, so aim a hair low.
        scale = min((wanted - 0.01) / points for wanted, points in zip(pixels, page.get_size(), strict=True))
        image: Image = page.render(scale).to_pil().convert("RGB")
    return image if image.size == pixels else image.resize(pixels)


def preview(pdf: bytes, scale: float) -> bytes:
    """A PDF's first page as WebP, with `scale` pixels to the point."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        first_page = document[0].render(scale).to_pil().convert("RGB")
    written = io.BytesIO()
    first_page.save(written, "WEBP", quality=80, method=2)  # a quarter of the time, for 2% more bytes
    return written.getvalue()
