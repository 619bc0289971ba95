"""Finished games, and the records of those who played them. Nothing here is secret any more."""
