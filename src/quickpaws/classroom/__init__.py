"""A school class: its pupils, lessons, tables and report, with no I/O. Private."""
