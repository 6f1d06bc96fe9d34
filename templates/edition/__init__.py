"""One edition of the game: its spec, its languages, and its rules and moves in words."""
