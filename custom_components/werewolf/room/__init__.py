"""What the room hears and feels: narration, speakers and lights. It knows the public view alone."""
