"""What the host's panel needs beyond the table's view and the actions. None of it is secret."""
