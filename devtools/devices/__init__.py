"""Games on real players and a real broker."""
