"""Decide who wins each race, allowing for head starts and network lag. This package is private."""
