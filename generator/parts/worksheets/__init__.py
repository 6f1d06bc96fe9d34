"""Puzzles for pencil and paper, their key, and the lesson plan."""
