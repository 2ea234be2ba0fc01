"""Gin Rummy melds, scores and advice.

The public Python names are those in `gin_api.game.__all__` and `gin_api.advisor.__all__`.
"""

__version__ = "1.0.0"
