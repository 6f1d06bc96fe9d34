"""Computer players: their levels, what they remember, and how far they look."""
