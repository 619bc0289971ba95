"""Narration, speakers and lights. This package sees only the public view of the game."""
