"""`rh-print`: from options to pieces, to laid-out pages, to PDF or PNG files."""

from ..templates import InputError
from .kit import print_kit
from .options import Options

__all__ = ["InputError", "Options", "print_kit"]
