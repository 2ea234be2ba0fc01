"""The rules of Gin Rummy, in plain Python, on values that are already valid."""
