"""Looking back on a game with Robin."""
