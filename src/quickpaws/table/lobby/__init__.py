"""Who sits at a table, what they will play, and who may change that."""
