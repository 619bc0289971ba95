"""The lobby and the running game. Nothing else changes either.

The game's state and the seats' tokens are private to this package. It hands out three things: the
public feed (`feed.py`), one seat's access (`seats.py`) and the host's commands (`host.py`).
"""
