"""A copy of a class: one file that a teacher saves, and opens on any server as a new class."""
