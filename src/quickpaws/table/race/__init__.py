"""Decide who wins each race, from the players' claims, handicaps and picks. Private."""
