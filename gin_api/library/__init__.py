"""The public functions and classes. Each reads its arguments with its route's schema."""
