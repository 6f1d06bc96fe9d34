"""A PDF as pixels."""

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
