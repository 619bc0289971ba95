"""Stand-ins for the hardware and the push relay, at their wire. The demo and tests share them."""
