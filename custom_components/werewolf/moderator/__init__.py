"""Runs the table: the lobby, the seats, the clock and saving. Nothing else changes a game."""
