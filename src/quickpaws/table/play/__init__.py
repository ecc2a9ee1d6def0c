"""One game in progress at a table: its turns, pauses and stand-in bots."""
