"""What is played for: how a hand may end, and what each ending is worth."""
