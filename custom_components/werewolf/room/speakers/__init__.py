"""Each kind of speaker, played as it needs. `speak` returns once the words end, or raises."""
