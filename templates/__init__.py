"""What the game says and looks like: the spec, the languages, the pictures, and the loaders that check them."""

from .edition.spec import Spec, load_spec
from .files.faults import FileError, InputError

__all__ = ["FileError", "InputError", "Spec", "load_spec"]
