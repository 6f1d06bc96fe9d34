"""The single lesson: puzzles for pencil and paper, their key, the short game, and the teacher's plans."""
