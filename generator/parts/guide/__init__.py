"""The part `guide`: how to print, cut and fold the files that were actually chosen."""
