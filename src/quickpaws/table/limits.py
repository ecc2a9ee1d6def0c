"""Limits for one table. Each is well above what a family or a school needs."""

MAX_HEAD_START = 5000  # Milliseconds.
MAX_NEED = 60_000  # Milliseconds.
MAX_SEATS_A_DEVICE = 6
# The table pauses after this many consecutive turns time out with no player activity.
MAX_MISSED_TURNS = 8
MAX_SPECTATORS = 100
# The maximum number of players that a table keeps banned after the host removes them. When one more
# player is removed, the oldest ban ends.
MAX_REMOVED = 20
