"""What a browser or an eye makes of a file, and Pillow does not: its colours, its end, and its dots."""
