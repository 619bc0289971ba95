"""Players that are not people. Each sees the public view and its own seat's view, no more."""
