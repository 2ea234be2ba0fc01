"""A hand as people write it down: read into moves, and written out again."""
