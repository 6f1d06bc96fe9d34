"""A user's picture file, made into one safe drawing."""
