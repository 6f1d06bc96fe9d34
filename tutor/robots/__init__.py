"""Pupils' own robots: testing one, watching it, reading its review, a tournament, and playing against it."""

from .arena import Arena

__all__ = ["Arena"]
