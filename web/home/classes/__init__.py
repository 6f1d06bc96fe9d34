"""Listing, choosing and deleting classes, on the home page and with `--class`."""
