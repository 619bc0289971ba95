"""Everything that is said or shown, with one folder of catalogues per language."""
