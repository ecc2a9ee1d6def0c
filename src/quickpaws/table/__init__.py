"""One live table with no I/O: it is fed messages and the time, and drained of output. Private."""
