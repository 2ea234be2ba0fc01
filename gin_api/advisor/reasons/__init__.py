"""Why a move is good or bad: the facts, and their words."""
