"""Opponents, matches and calibration: how well the advisor plays."""
