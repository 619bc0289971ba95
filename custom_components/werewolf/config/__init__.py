"""What the owner sets up: the options, the presets, and the repairs that keep them true."""
