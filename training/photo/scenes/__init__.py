"""Drawn pictures of card tables, each with a newly invented deck. None of this needs PyTorch."""
