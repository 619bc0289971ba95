"""The roles, one to a file: its side, its emblem, its powers, its call and its way to win."""
