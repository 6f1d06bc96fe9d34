"""What the game says and looks like: the spec, the languages, the pictures, and the loaders that check them."""

from .faults import FileError
from .spec import Spec, load_spec

__all__ = ["FileError", "Spec", "load_spec"]
