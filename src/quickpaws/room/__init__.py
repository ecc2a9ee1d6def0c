"""The code that game tables and school classes share: connections, pings and the driver loop.

This package does no I/O, and is private.
"""
