"""Advice on what to draw, what to discard and whether to knock, and reviews of played hands."""
