"""The store for one server: a SQLite file in the data folder."""
