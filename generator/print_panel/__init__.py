"""Printing by clicks: the part of a desk's screen that asks for every option, shows a sheet and offers the files."""
