"""What the owner sets up: the options, the presets, and repairs for devices that have gone."""
