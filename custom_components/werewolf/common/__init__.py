"""Small helpers that every part may use. They know nothing of a running game."""
