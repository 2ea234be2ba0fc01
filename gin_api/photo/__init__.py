"""Cards from a photograph: find the corners, read them, and settle on a hand."""
