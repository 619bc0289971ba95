"""What `script/generate` runs: the files that repeat something defined in Python."""
