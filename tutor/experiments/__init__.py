"""Experiments for older pupils' maths lessons: guess, simulate, then read a chart with its uncertainty."""

from .front_door import Experiments

__all__ = ["Experiments"]
