"""Deals and whole games, to make moves on."""
