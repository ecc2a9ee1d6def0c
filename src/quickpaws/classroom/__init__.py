"""A class of tables and its report, with no I/O. Private."""
