"""What the narrator says next, what the table has heard, and so whose eyes are open."""
