"""`rh-print`: from options to pieces, to laid-out pages, to PDF or PNG files."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..templates import InputError
    from .kit import print_kit
    from .options import Options

__all__ = ["InputError", "Options", "print_kit"]
_HOMES = {"InputError": "..templates", "Options": ".options", "print_kit": ".kit"}


def __getattr__(name: str) -> object:
    # On demand, because the command also comes through here, before it can catch Ctrl-C.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
