"""What `script/bench` runs. docs/figures.md gives the method of each part."""
