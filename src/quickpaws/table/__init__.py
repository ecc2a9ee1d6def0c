"""The logic of one game table: its players, lobby, games and races.

This package does no I/O, and is private.
"""
