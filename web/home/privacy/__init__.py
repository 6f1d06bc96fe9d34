"""The sheet for a data-protection officer, and all that is stored about one child."""
