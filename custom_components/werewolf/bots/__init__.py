"""Players that see one seat's view and no more, and the balance estimate that they give."""
