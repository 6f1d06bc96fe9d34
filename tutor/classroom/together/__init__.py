"""What a class shares: who is here, the pause, the vote and the tables. Nothing here draws."""
