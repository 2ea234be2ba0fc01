"""Fitting the advisor's weights."""
