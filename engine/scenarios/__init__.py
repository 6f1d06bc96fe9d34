"""Positions with something to do or foresee: their verdicts, and the search for more."""
