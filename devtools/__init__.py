"""Tools for working on the integration. None of this is installed in a home."""
