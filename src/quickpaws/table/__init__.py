"""One live table: its people, its lobby, its games and their races. It has no I/O. Private."""
