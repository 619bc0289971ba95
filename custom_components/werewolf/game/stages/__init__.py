"""The stages that a round is made of. Each opens steps, and takes the players' answers."""
