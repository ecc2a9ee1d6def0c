"""What one table accepts. Each limit is well above what a family or a school brings."""

MAX_HEAD_START = 5000  # Milliseconds.
MAX_NEED = 60_000  # Milliseconds.
MAX_SEATS_A_DEVICE = 6
MAX_MISSED_TURNS = 8  # In a row, with no sign of life from anybody. Then the table stops.
MAX_SPECTATORS = 100
MAX_REMOVED = 20  # Removed players who are kept out. Past this, the oldest is forgotten.
