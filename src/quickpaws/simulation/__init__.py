"""Play bots against each other at full speed. Only `quickpaws.simulate` is public."""
