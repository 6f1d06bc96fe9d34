"""Learning: the map of the course, a lesson on the table, and endless practice."""
