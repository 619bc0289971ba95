"""Finished games, and the leaderboard. Nothing here is secret any more."""
