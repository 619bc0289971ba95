"""Bots for a game of one night, in which the puzzle is where the cards have gone."""
