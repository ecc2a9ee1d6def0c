"""The store for several nodes: one PostgreSQL database."""
