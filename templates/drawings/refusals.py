"""Why a picture is refused, said by the readers that see only its bytes."""

from ..files.faults import quoted

MOST_SLENDER = 20


class DrawingError(Exception):
    """`read_drawing` adds the file's name and raises it as a `FileError`."""

    def __init__(self, message: str, values: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.values = values or {}


def unprintable(feature: str) -> DrawingError:
    return DrawingError("picture.svg_feature", {"feature": quoted(feature)})


def unreadable(value: str) -> DrawingError:
    return DrawingError("picture.svg_value", {"value": quoted(value)})


def too_complex() -> DrawingError:
    return DrawingError("picture.svg_complex")


def check_proportions(width: float, height: float) -> None:
    if max(width, height) > MOST_SLENDER * min(width, height):
        raise DrawingError("picture.slender", {"most": MOST_SLENDER})


class Budget:
    """An amount of work that a picture may ask for, however it repeats and nests its parts."""

    def __init__(self, amount: int) -> None:
        self.left = amount

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise too_complex()
