"""Making an edition in a notebook: pictures in, PDFs out, and no TOML to be seen."""

from .bench import Workshop

__all__ = ["Workshop"]
