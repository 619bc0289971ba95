"""The table between games: its seats, its settings, and the owner's cards and deals."""
