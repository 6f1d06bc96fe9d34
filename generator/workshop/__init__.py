"""Making an edition on a page: pictures in, PDFs out, and no TOML to be seen."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .widget import Workshop

__all__ = ["Workshop"]


def __getattr__(name: str) -> object:
    """A page that is served should not wait for Jupyter's libraries."""
    if name not in __all__:
        raise AttributeError(name)
    from .widget import Workshop

    return Workshop
