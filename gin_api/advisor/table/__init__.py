"""A hand in the form that kernels play on: the table, what a seat sees, and its moves."""
