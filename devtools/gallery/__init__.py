"""Draws every scene of the phone and the TV from recorded views."""
