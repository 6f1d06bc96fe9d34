"""The home page: all that a grown-up can do, by clicks in a browser on this computer."""
