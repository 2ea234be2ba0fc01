"""What the other players hold, and what style they play."""
