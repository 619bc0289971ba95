"""Scripted games, as `script/replay` and the rules tests play them."""
