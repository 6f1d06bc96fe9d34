"""The lessons of an edition, and the scenario files that they come from."""
