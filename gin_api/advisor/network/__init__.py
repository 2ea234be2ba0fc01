"""The networks: their inputs, their forward pass and their weights."""
