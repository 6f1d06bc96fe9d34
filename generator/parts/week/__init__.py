"""The project week: five lessons that need only a copier, scissors and crayons."""
