"""The classes of a data folder: their folders and names, when each was last used, and their notebooks."""
