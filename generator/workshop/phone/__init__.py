"""Photos straight from a phone: a server of its own in the school's network, which can only add pictures."""
