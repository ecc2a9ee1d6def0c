"""What a table and a class share, with no I/O: connections, pings and the driver. Private."""
