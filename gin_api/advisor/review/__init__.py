"""A played hand, graded move by move."""
