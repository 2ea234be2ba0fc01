"""From what a player has seen to ranked options, and the move that each level makes."""
