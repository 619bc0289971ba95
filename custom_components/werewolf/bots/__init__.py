"""Computer players, which see only their own seat's view, and the balance estimate from them."""
