"""A class's pupils: the list of names, their devices and who is present."""
