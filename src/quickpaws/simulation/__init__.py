"""Bots against each other, with no waiting. Private: `quickpaws simulate` is what is public."""
