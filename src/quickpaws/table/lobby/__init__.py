"""The lobby: seating, game settings, presence and permissions."""
