"""Pictures of one's own for the dogs, the backs, the treasure, the cover and the tiles."""
