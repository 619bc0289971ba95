"""The companion app: notifications out, taps in."""
