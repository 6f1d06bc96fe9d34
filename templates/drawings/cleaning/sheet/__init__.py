"""The sheet in a photo: straight edges, their corners, and the view from above."""
