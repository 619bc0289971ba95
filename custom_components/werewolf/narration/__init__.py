"""Turns public facts into spoken lines: which wording, which sound, and in what order."""
