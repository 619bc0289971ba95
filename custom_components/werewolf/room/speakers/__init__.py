"""One class for each kind of speaker. Its `speak` returns when the words end, or raises."""
