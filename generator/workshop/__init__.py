"""Making an edition in a notebook: pictures in, PDFs out, and no TOML to be seen."""

from .widget import Workshop

__all__ = ["Workshop"]
