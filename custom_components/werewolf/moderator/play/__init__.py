"""The running game. One object owns its task, its clock and its pause."""
