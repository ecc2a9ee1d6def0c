"""The base of tables and classes, with no I/O: connections, pings and the driver. Private."""
