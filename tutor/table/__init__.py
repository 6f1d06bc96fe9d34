"""The table: what lies on it, how a move changes it, and how it is drawn."""
