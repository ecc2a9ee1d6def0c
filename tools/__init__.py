"""Private. What builds, draws or drives Quickpaws during development."""
