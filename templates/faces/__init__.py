"""What an edition's cards, tiles, dogs, ring and player aid look like."""
