"""A hand in play: its state, the legal moves, one seat's view and the record."""
