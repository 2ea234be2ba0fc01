"""Valuing each option against the hands that the others may hold."""
