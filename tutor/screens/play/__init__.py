"""Whole games between children and bots."""
