"""The rules: plain Python with no Home Assistant, no I/O and no clock."""
