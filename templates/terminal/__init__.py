"""What the commands share: reading options, and writing to a console."""
