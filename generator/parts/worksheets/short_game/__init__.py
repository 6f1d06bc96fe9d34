"""The short game on paper: its board with the rules, its cards and tokens, and what a teacher should know of it."""
