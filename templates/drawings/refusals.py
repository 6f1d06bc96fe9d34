"""Why a picture is refused, said by the readers that see only its bytes."""

MOST_SLENDER = 20
PAINTER_FAILED = "picture.painter_failed"  # the one refusal that a second try may get past


class DrawingError(Exception):
    """`read_drawing` adds the file's name and raises it as a `FileError`."""

    def __init__(self, message: str, values: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.values = values or {}


def too_complex() -> DrawingError:
    return DrawingError("picture.svg_complex")


def check_proportions(width: float, height: float) -> None:
    if max(width, height) > MOST_SLENDER * min(width, height):
        raise DrawingError("picture.slender", {"most": MOST_SLENDER})


def check_page(page: int, pages: int) -> None:
    if page > pages:
        raise DrawingError("picture.no_page", {"value": page, "most": pages})
