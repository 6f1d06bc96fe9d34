"""Our languages, and texts filled in for one of them."""
