"""Trains the photo reader on drawn scenes. docs/photo.md has the command."""
