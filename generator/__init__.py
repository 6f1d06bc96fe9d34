"""`rh-print`: from options to pieces, to laid-out pages, to PDF or PNG files."""

from .kit import print_kit
from .options import Options

__all__ = ["Options", "print_kit"]
